import { type DBSchema, type IDBPDatabase, openDB } from 'idb';
import type { TableState } from '../../../machines/table/sitting';
import type { Entry, MatchSetup } from '../../engine/history';
import type { Thumbnail } from '../../scene/thumbnail';
import { Store } from '../parts/store';

/** What the start page lists. */
export interface GameSummary {
  id: string;
  title: string;
  players: string[];
  progress: string;
  over: boolean;
  playedAt: number;
  thumbnail?: Thumbnail;
}

export interface StoredGame {
  /** Of the save format that the set-up and entries are in. */
  version: number;
  summary: GameSummary;
  setup: MatchSetup;
  table: TableState;
  entries: readonly Entry[];
}

interface Schema extends DBSchema {
  games: { key: string; value: Pick<StoredGame, 'version' | 'summary' | 'table'> };
  setups: { key: string; value: MatchSetup };
  entries: { key: [game: string, index: number]; value: Entry };
}

const STORES = ['games', 'setups', 'entries'] as const;
const entriesOf = (id: string) => IDBKeyRange.bound([id, 0], [id, Number.POSITIVE_INFINITY]);

let opened: Promise<IDBPDatabase<Schema>> | undefined;

function database(): Promise<IDBPDatabase<Schema>> {
  opened ??= openDB<Schema>('holotable', 1, {
    upgrade(empty) {
      for (const store of STORES) empty.createObjectStore(store);
    },
  });
  return opened;
}

/** Counts imports and deletions, so that a list of the games can follow them. */
export const libraryChanges = new Store(0);

/** Writes each game's entries from `first` on, all or nothing. */
async function write(games: readonly StoredGame[], first: number): Promise<void> {
  const parts = games.map(({ setup, entries, ...game }) => ({
    id: game.summary.id,
    game,
    setup,
    added: entries.slice(first),
  }));
  const transaction = (await database()).transaction(STORES, 'readwrite');
  const writes = parts.flatMap(({ id, game, setup, added }) => [
    first === 0 && transaction.objectStore('setups').put(setup, id),
    transaction.objectStore('games').put(game, id),
    ...added.map((entry, offset) => transaction.objectStore('entries').add(entry, [id, first + offset])),
  ]);
  // Without this, a reload straight after an answer could abandon the write.
  transaction.commit();
  // The transaction's own error comes first, since it names the cause; the others only say that they were aborted.
  const failure = (await Promise.allSettled([transaction.done, ...writes])).find(({ status }) => status === 'rejected');
  if (failure) throw transaction.error ?? (failure as PromiseRejectedResult).reason;
}

/** Appends the entries from `first` on. It fails, and writes nothing, if another tab has played on since. */
export function storeGame(game: StoredGame, first: number): Promise<void> {
  return write([game], first);
}

export async function storeNewGames(games: readonly StoredGame[]): Promise<void> {
  await write(games, 0);
  libraryChanges.set(libraryChanges.get() + 1);
}

export async function loadStoredGame(id: string): Promise<StoredGame | undefined> {
  const transaction = (await database()).transaction(STORES);
  const [game, setup, entries] = await Promise.all([
    transaction.objectStore('games').get(id),
    transaction.objectStore('setups').get(id),
    transaction.objectStore('entries').getAll(entriesOf(id)),
  ]);
  return game && setup && { ...game, setup, entries };
}

export async function listGames(): Promise<GameSummary[]> {
  const games = await (await database()).getAll('games');
  return games.map(({ summary }) => summary).sort((one, other) => other.playedAt - one.playedAt);
}

export async function deleteGame(id: string): Promise<void> {
  const transaction = (await database()).transaction(STORES, 'readwrite');
  await Promise.all([
    transaction.objectStore('games').delete(id),
    transaction.objectStore('setups').delete(id),
    transaction.objectStore('entries').delete(entriesOf(id)),
    transaction.done,
  ]);
  libraryChanges.set(libraryChanges.get() + 1);
}
