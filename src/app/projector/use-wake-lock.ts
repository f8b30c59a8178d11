import { useEffect } from 'react';

/** Keeps the screen awake. The browser lets go whenever the page is hidden, so it is asked again on return. */
export function useWakeLock(isWanted: boolean): void {
  useEffect(() => {
    if (!isWanted || !('wakeLock' in navigator)) return;
    let lock: Promise<WakeLockSentinel | undefined> | undefined;
    function ask() {
      // A refusal, as on a low battery, only means that the screen may dim.
      if (!document.hidden) lock = navigator.wakeLock.request('screen').catch(() => undefined);
    }
    ask();
    document.addEventListener('visibilitychange', ask);
    return () => {
      document.removeEventListener('visibilitychange', ask);
      lock?.then((held) => held?.release());
    };
  }, [isWanted]);
}
