import { type DBSchema, type IDBPDatabase, type IDBPTransaction, openDB } from 'idb';
import type { Entry, MatchSetup } from '#engine/history';
import type { Save } from '#files/save-file';
import type { Thumbnail } from '#scene/thumbnail';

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

/** The part of a stored game that is written over. Its set-up is written once, and its entries are only added to. */
export interface GameRow extends Omit<Save, 'format' | 'setup' | 'entries'> {
  summary: GameSummary;
  /** Who added the last entry. */
  writer?: string;
  /** It came from the data folder, and has not been opened here yet. */
  isFromDisk?: boolean;
}

interface Schema extends DBSchema {
  games: { key: string; value: GameRow };
  setups: { key: string; value: MatchSetup };
  entries: { key: [game: string, index: number]; value: Entry };
}

const STORES = ['games', 'setups', 'entries'] as const;

export type StorageTransaction<Mode extends IDBTransactionMode = 'readwrite'> = IDBPTransaction<
  Schema,
  typeof STORES,
  Mode
>;

let connection: IDBPDatabase<Schema> | undefined;

async function begin<Mode extends IDBTransactionMode>(mode: Mode): Promise<StorageTransaction<Mode>> {
  connection ??= await openDB<Schema>('holotable', 1, {
    upgrade(empty) {
      for (const store of STORES) empty.createObjectStore(store);
    },
    blocking: () => connection?.close(),
  });
  try {
    return connection.transaction(STORES, mode, { durability: 'strict' });
  } catch (error) {
    connection = undefined;
    throw error;
  }
}

/** All of the work is stored, or none of it. */
export async function transact<Mode extends IDBTransactionMode, Outcome>(
  mode: Mode,
  work: (transaction: StorageTransaction<Mode>) => Promise<Outcome>,
): Promise<Outcome> {
  // A browser closes the connection when it clears the site's data, so a second try opens a new one.
  const transaction = await begin(mode).catch(() => begin(mode));
  const working = work(transaction).catch((error) => {
    if (!transaction.error) transaction.abort();
    throw error;
  });
  const [worked, ended] = await Promise.allSettled([working, transaction.done]);
  // The transaction's own error names the cause; a request's only says that it was aborted.
  if (worked.status === 'rejected') throw transaction.error ?? worked.reason;
  if (ended.status === 'rejected') throw ended.reason;
  return worked.value;
}
