import { useContext, useEffect } from 'react';
import { HasKeysContext } from '../input/keys';
import { Store, useStore } from '../store';

const latest = new Store('');

/** Tells a screen reader something that appears without taking the focus. */
export const announce = latest.set;

export function useAnnouncement(text: string): void {
  const isInSight = useContext(HasKeysContext);
  useEffect(() => {
    if (!isInSight) return;
    announce(text);
    return () => announce('');
  }, [text, isInSight]);
}

export function Announcements() {
  return (
    <p className="unseen" aria-live="polite">
      {useStore(latest)}
    </p>
  );
}
