import { type ReactNode, useContext, useEffect, useMemo } from 'react';
import { type Drafts, DraftsContext } from './drafts';

type Part = { name: string; values: Record<string, { value: unknown }> };

/** One of a panel's pages. Only the latest page's drafts are kept, so one that is left and opened again starts blank. */
export function DraftPart({ name, children }: { name: string; children: ReactNode }) {
  const whole = useContext(DraftsContext);
  const drafts = useMemo((): Drafts => {
    function values() {
      const part = whole?.read('part')?.value as Part | undefined;
      return part?.name === name ? part.values : {};
    }
    return {
      read: (key) => values()[key],
      write: (key, value) => whole?.write('part', { name, values: { ...values(), [key]: { value } } }),
    };
  }, [whole, name]);
  // A page with no drafts of its own must displace the last one's too.
  useEffect(() => drafts.write('isOpen', true), [drafts]);
  return <DraftsContext value={drafts}>{children}</DraftsContext>;
}
