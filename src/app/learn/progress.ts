import { remembered } from '#kit/ui/preferences';
import { useStore } from '#kit/ui/store';
import { unique } from '#support/lists';

const finished = remembered('lessons', (stored = '') => stored);

export function useFinishedLessons(): string[] {
  return useStore(finished).split(' ');
}

export function markFinished(id: string): void {
  finished.set(
    unique([...finished.get().split(' '), id])
      .join(' ')
      .trim(),
  );
}
