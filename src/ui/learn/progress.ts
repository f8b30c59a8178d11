import { unique } from '../../engine/lists';
import { useStore } from '../parts/store';
import { remembered } from '../storage/preferences';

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
