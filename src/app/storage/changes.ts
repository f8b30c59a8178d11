import { Store } from '#kit/ui/store';

export interface StorageChange {
  kind: 'game' | 'workshop' | 'club';
  /** A game's id, a ruleset's, or the club's one id. */
  id: string;
}

/** The latest write by this tab, which the list of games and the copy on disk follow. */
export const lastChange = new Store<StorageChange | undefined>(undefined);

export const announceChange = (change: StorageChange): void => lastChange.set({ ...change });
