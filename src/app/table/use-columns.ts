import { useState } from 'react';
import { preference } from '#kit/ui/preferences';
import { useStore } from '#kit/ui/store';

/** Narrower than this, two columns of panels would leave the map less than half of the window. */
const WIDE = '(min-width: 1800px)';

const sheetsPreference = preference('sheets', ['stacked', 'beside'], matchMedia(WIDE).matches ? 'beside' : 'stacked');

/**
 * Whether the sheets and log have a column of their own, or share one with the orders so that the map is large.
 * `lookAside` gives them one until the next question.
 */
export function useColumns(question: string | undefined) {
  const [look, setLook] = useState<{ question: string | undefined }>();
  const isBeside = useStore(sheetsPreference) === 'beside' || (look !== undefined && look.question === question);
  function toggle() {
    setLook(undefined);
    sheetsPreference.set(isBeside ? 'stacked' : 'beside');
  }
  return { isBeside, toggle, lookAside: () => setLook({ question }) };
}
