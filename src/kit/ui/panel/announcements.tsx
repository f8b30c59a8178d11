import { useEffect } from 'react';
import { Store, useStore } from '../store';

const latest = new Store('');

/** Tells a screen reader something that appears without taking the focus. */
export const announce = latest.set;

export function useAnnouncement(text: string): void {
  useEffect(() => {
    announce(text);
    return () => announce('');
  }, [text]);
}

export function Announcements() {
  return (
    <p className="unseen" aria-live="polite">
      {useStore(latest)}
    </p>
  );
}
