import { type Disclosure, joinDisclosures } from '#engine/disclosures';
import { keepsSecrets } from '#engine/views';
import { SAVE_FORMAT } from '#files/formats';
import type { Save } from '#files/save-file';
import { announceChange } from './changes';
import { type GameRow, type StorageTransaction, transact } from './database';

export interface StoredGame extends Pick<GameRow, 'summary' | 'isFromDisk'> {
  save: Save;
}

/** Each writer only ever adds to its own game, so this tells one stored history from every other. */
export interface Revision {
  writer: string | undefined;
  entries: number;
}

export interface Write extends StoredGame {
  writer: string;
  /** What the writer read, and has played on from. */
  base?: Revision;
  /** The game takes the place of its base, instead of adding to it. */
  replaces?: boolean;
}

/** `overtaken` means that someone else has written other entries there, and nothing was changed. */
export type Written =
  { outcome: 'created' | 'updated'; disclosures: Disclosure[] } | { outcome: 'overtaken'; disclosures?: undefined };

const entriesOf = (id: string) => IDBKeyRange.bound([id, 0], [id, Number.POSITIVE_INFINITY]);

async function entryCount(transaction: StorageTransaction<IDBTransactionMode>, id: string): Promise<number> {
  const last = await transaction.objectStore('entries').openKeyCursor(entriesOf(id), 'prev');
  return last ? last.key[1] + 1 : 0;
}

export function randomName(): string {
  return (crypto.getRandomValues(new Uint32Array(1))[0] ?? 0).toString(36);
}

export const newGameId = (): string => `${Date.now().toString(36)}-${randomName()}`;

/** Where a writer's game goes on once it has diverged, whichever tab finds that out first. */
export const copyIdOf = (id: string, writer: string): string => `${id.slice(0, 40)}-${writer}`;

/** Adds whatever the store lacks. It reads that in the same transaction, so no failure or other tab can leave a gap. */
async function write(transaction: StorageTransaction, given: Write): Promise<Written> {
  const { summary, isFromDisk, save, writer, base, replaces } = given;
  const { format: _, setup, entries, ...rest } = save;
  const { id } = summary;
  const [games, stored] = [transaction.objectStore('games'), transaction.objectStore('entries')];
  const [row, count] = await Promise.all([games.get(id), entryCount(transaction, id)]);
  const isAsRead = base !== undefined && row?.writer === base.writer && count === base.entries;
  if (row && row.writer !== writer && !isAsRead) return { outcome: 'overtaken' };

  const isKept = row?.version === save.version && row.gameVersion === save.gameVersion && !replaces;
  const first = isKept ? count : 0;
  const added = entries.slice(first);
  const disclosures = joinDisclosures(save.disclosures ?? [], row?.disclosures ?? []);
  if (!isKept) {
    await stored.delete(entriesOf(id));
    await transaction.objectStore('setups').put(setup, id);
  }
  await Promise.all(added.map(async (entry, offset) => stored.add(entry, [id, first + offset])));
  await games.put({ ...rest, summary, isFromDisk, disclosures, writer: added.length > 0 ? writer : row?.writer }, id);
  return { outcome: row ? 'updated' : 'created', disclosures };
}

export async function storeGame(game: Write): Promise<Written> {
  const written = await transact('readwrite', (transaction) => write(transaction, game));
  announceChange({ kind: 'game', id: game.summary.id });
  return written;
}

/** Stores all of them or, if any has been overtaken, none. */
export async function storeGames(games: readonly Write[]): Promise<void> {
  await transact('readwrite', async (transaction) => {
    for (const game of games) {
      const { outcome } = await write(transaction, game);
      if (outcome === 'overtaken') throw new Error(`${game.summary.title} has just been played on in another tab.`);
    }
  });
  for (const { summary } of games) announceChange({ kind: 'game', id: summary.id });
}

export function loadStoredGame(id: string): Promise<(StoredGame & { revision: Revision }) | undefined> {
  return transact('readonly', async (transaction) => {
    const [row, setup, entries, keys] = await Promise.all([
      transaction.objectStore('games').get(id),
      transaction.objectStore('setups').get(id),
      transaction.objectStore('entries').getAll(entriesOf(id)),
      transaction.objectStore('entries').getAllKeys(entriesOf(id)),
    ]);
    if (!row) return undefined;
    const { summary, writer, isFromDisk, ...rest } = row;
    // The first release could leave gaps, and what follows one cannot be replayed.
    const whole = entries.filter((_, index) => keys[index]?.[1] === index);
    const save = { format: SAVE_FORMAT, ...rest, setup, entries: whole } as Save;
    return { summary, isFromDisk, save, revision: { writer, entries: whole.length } };
  });
}

/** By id. A row is whatever was stored, so it must be checked before it is shown. */
export function loadRows(): Promise<Map<string, GameRow | undefined>> {
  return transact('readonly', async (transaction) => {
    const games = transaction.objectStore('games');
    const [ids, rows] = await Promise.all([games.getAllKeys(), games.getAll()]);
    return new Map(ids.map((id, index) => [id, rows[index]]));
  });
}

export function loadRow(id: string): Promise<GameRow | undefined> {
  return transact('readonly', (transaction) => transaction.objectStore('games').get(id));
}

/** Tells whichever tab plays a game that its log has a new line. */
export const disclosureChannel = (): BroadcastChannel => new BroadcastChannel('holotable.disclosures');

/** Adds a line to the log of a stored game, without disturbing a tab that is playing it. */
export async function discloseStored(id: string, kind: Disclosure['kind']): Promise<void> {
  await transact('readwrite', async (transaction) => {
    const games = transaction.objectStore('games');
    const [row, setup] = await Promise.all([games.get(id), transaction.objectStore('setups').get(id)]);
    if (!row || !setup || row.summary.over || row.table?.openHands || !keepsSecrets(setup.start.game)) return;
    const disclosure = { kind, entries: await entryCount(transaction, id) };
    await games.put({ ...row, disclosures: joinDisclosures(row.disclosures ?? [], [disclosure]) }, id);
  });
  announceChange({ kind: 'game', id });
  const channel = disclosureChannel();
  channel.postMessage(id);
  channel.close();
}

export async function deleteStoredGame(id: string): Promise<void> {
  await transact('readwrite', (transaction) =>
    Promise.all([
      transaction.objectStore('games').delete(id),
      transaction.objectStore('setups').delete(id),
      transaction.objectStore('entries').delete(entriesOf(id)),
    ]),
  );
  announceChange({ kind: 'game', id });
}
