import { Download } from 'lucide-react';
import { useEffect, useState } from 'react';
import { Button } from 'react-aria-components';
import { remembered } from '#kit/ui/preferences';
import { useStore } from '#kit/ui/store';
import { useAttempt } from '../parts/use-attempt';
import { type DiskState, diskState } from '../storage/disk-copy';

export const WHEN = new Intl.DateTimeFormat(undefined, { dateStyle: 'medium', timeStyle: 'short' });

/** When Export all was last used, or 0. */
const lastBackup = remembered('last-backup', (stored) => Number(stored) || 0);

function promiseOf(disk: DiskState, isPersistent: boolean): string {
  if (typeof disk === 'object')
    return `Games and the workshop are kept in this browser, and as files in ${disk.folder}.`;
  const where =
    disk === 'lost'
      ? 'Holotable’s server is not running, so new play is kept only in this browser until it is.'
      : 'Games and the workshop are kept only in this browser.';
  return isPersistent
    ? `${where} It has agreed to keep them, unless someone clears its site data.`
    : `${where} It may clear them when space runs short, and Safari does after seven days without a visit.`;
}

/** Says truthfully what is kept, and where. */
export function Keeping() {
  const [disk, backedUpAt] = [useStore(diskState), useStore(lastBackup)];
  const [isPersistent, setPersistent] = useState(false);
  const [attempt, outcome] = useAttempt();
  useEffect(() => void navigator.storage?.persisted().then(setPersistent, () => {}), []);

  async function backUp() {
    const leftOut = await (await import('../storage/library')).exportLibrary();
    lastBackup.set(Date.now());
    return leftOut;
  }

  if (disk === 'unknown') return null;
  const backup = backedUpAt ? `Last backup: ${WHEN.format(backedUpAt)}.` : 'No backup has been made.';
  return (
    <>
      <div className="row">
        <p className="quiet">
          {promiseOf(disk, isPersistent)} {typeof disk !== 'object' && backup}
        </p>
        <Button className="button" onPress={() => attempt(backUp)}>
          <Download size={16} /> Export all
        </Button>
      </div>
      {typeof disk === 'object' && disk.problems.length > 0 && (
        <p role="alert" className="problem">
          Not everything could be copied to or from that folder. {disk.problems.join(' ')}
        </p>
      )}
      {outcome}
    </>
  );
}
