import { useEffect, useState } from 'react';

/** A page that is being reloaded has let go by then. */
const PATIENCE_MS = 1000;

const lockOf = (id: string) => `holotable.game.${id}`;

type Standing = 'asking' | 'held' | 'elsewhere';

/**
 * Lets one tab at a time play a game; the function that it returns takes the game from the other.
 * Where a browser has no locks, as over plain http, the autosave keeps each tab's moves as a game of its own.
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
    // With site data blocked the lock is refused, though no other tab has it.
    const onRefusal = ({ name }: DOMException) =>
      isWanted && setStanding(name === 'SecurityError' ? 'held' : 'elsewhere');
    navigator.locks?.request(lockOf(id), options, hold).catch(onRefusal);
    return () => {
      isWanted = false;
      release();
    };
  }, [id, seizures]);

  return [standing, () => setSeizures(seizures + 1)];
}

export async function isBeingPlayed(id: string): Promise<boolean> {
  const { held = [] } = (await navigator.locks?.query()) ?? {};
  return held.some(({ name }) => name === lockOf(id));
}
