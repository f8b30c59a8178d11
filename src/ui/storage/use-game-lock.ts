import { useEffect, useState } from 'react';

/** A page that is being reloaded has let go by then. */
const PATIENCE_MS = 1000;

type Standing = 'asking' | 'held' | 'elsewhere';

/**
 * Lets one tab at a time play a game; the function that it returns takes the game from the other.
 * Where a browser has no locks, as over plain http, the autosave still refuses to write over another tab's moves.
 */
export function useGameLock(id: string): [Standing, () => void] {
  const [standing, setStanding] = useState<Standing>('locks' in navigator ? 'asking' : 'held');
  const [seizures, setSeizures] = useState(0);

  useEffect(() => {
    let isWanted = true;
    let release = () => {};
    const hold = () =>
      new Promise<void>((resolve) => {
        release = resolve;
        if (isWanted) setStanding('held');
        else resolve();
      });
    const options = seizures > 0 ? { steal: true } : { signal: AbortSignal.timeout(PATIENCE_MS) };
    navigator.locks?.request(`holotable.game.${id}`, options, hold).catch(() => isWanted && setStanding('elsewhere'));
    return () => {
      isWanted = false;
      release();
    };
  }, [id, seizures]);

  return [standing, () => setSeizures(seizures + 1)];
}
