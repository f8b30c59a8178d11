import type { TableState } from '../../../machines/table/sitting';
import { NEW_TABLE } from '../../../machines/table/sitting';
import { firstDiceState } from '../../engine/dice';
import { Match } from '../../engine/match';
import { LARGEST_SEED } from '../../engine/scenario';
import { type LoadedSave, openSave, saveOf } from '../../files/save-file';
import { goTo } from '../address';
import { Autosave } from './autosave';
import { loadStoredGame } from './games';

const BRANCH = ' (branch)';

export interface OpenGame extends LoadedSave {
  table: TableState;
  autosave: Autosave;
}

/** Handed straight to the table, so that a game can be played even where nothing can be stored. */
let justBegun: OpenGame | undefined;

export function randomNumber(limit: number): number {
  return (crypto.getRandomValues(new Uint32Array(1))[0] ?? 0) % limit;
}

export function newGameId(): string {
  return `${Date.now().toString(36)}-${randomNumber(36 ** 4).toString(36)}`;
}

export function tableOf({ table }: LoadedSave): TableState {
  return table ?? NEW_TABLE;
}

/** Stores a game that is new to this browser and goes to its table. */
export async function beginGame(
  { game, match }: LoadedSave,
  choices: Pick<TableState, 'openHands' | 'players'>,
  how?: Parameters<typeof goTo>[1],
): Promise<void> {
  const id = newGameId();
  const table = { ...NEW_TABLE, ...choices };
  // Asks the browser not to clear its storage when space runs short. The start page says whether it agreed.
  navigator.storage?.persist().catch(() => {});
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
  const { game, match } = await openSave(saveOf(stored), 'The saved game');
  return { game, match, table: stored.table, autosave: new Autosave(id, game, match, stored.entries.length) };
}

/** Begins a new game from the first entries of another, with fresh dice. */
export function branchGame({ game, match: { setup, history }, table }: OpenGame, entriesKept: number): Promise<void> {
  const { generator } = firstDiceState(randomNumber(LARGEST_SEED));
  const last = history.entry(entriesKept - 1);
  const entries = [...history.entries.slice(0, entriesKept - 1), { ...last, dice: { ...last.dice, generator } }];
  const scenario = { ...setup.scenario, title: `${setup.scenario.title.replace(BRANCH, '')}${BRANCH}` };
  const fresh: TableState = { ...table, orders: {}, halted: false, thinking: undefined };
  return beginGame({ game, match: new Match(game.ruleset, { ...setup, scenario }, entries) }, fresh);
}
