import type { TableState } from '../../../machines/table/sitting';
import { type LoadedSave, openSave, saveOf } from '../../files/save-file';
import { goTo } from '../address';
import { Autosave } from './autosave';
import { loadStoredGame } from './games';

export interface OpenGame extends LoadedSave {
  table: TableState;
  autosave: Autosave;
}

/** Handed straight to the table, so that a game can be played even where nothing can be stored. */
let justBegun: OpenGame | undefined;

export function randomNumber(limit: number): number {
  return (crypto.getRandomValues(new Uint32Array(1))[0] ?? 0) % limit;
}

/** Stores a game that is new to this browser and goes to its table. */
export async function beginGame(
  { game, match }: LoadedSave,
  choices: Pick<TableState, 'openHands' | 'players'>,
  how?: Parameters<typeof goTo>[1],
): Promise<void> {
  const id = `${Date.now().toString(36)}-${randomNumber(36 ** 4).toString(36)}`;
  const table = { ...choices, orders: {}, halted: false };
  justBegun = { game, match, table, autosave: new Autosave(id, game, match, 0) };
  await justBegun.autosave.save(table);
  goTo({ game: id }, how);
}

export async function openGame(id: string): Promise<OpenGame> {
  const begun = justBegun;
  justBegun = undefined;
  if (begun?.autosave.id === id) return begun;

  const stored = await loadStoredGame(id);
  if (!stored)
    throw new Error('This browser has no such game. Games are kept by the browser and address that played them.');
  const { game, match } = await openSave(saveOf(stored.setup, stored.entries, stored.version), 'The saved game');
  return { game, match, table: stored.table, autosave: new Autosave(id, game, match, stored.entries.length) };
}
