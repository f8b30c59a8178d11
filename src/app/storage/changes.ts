import { Store } from '#kit/ui/store';

export interface StorageChange {
  kind: 'game' | 'workshop';
  /** A game's id, or a ruleset's. */
  id: string;
}

/** The latest write by this tab, which the list of games and the copy on disk follow. */
export const lastChange = new Store<StorageChange | undefined>(undefined);

export const announceChange = (change: StorageChange): void => lastChange.set({ ...change });
