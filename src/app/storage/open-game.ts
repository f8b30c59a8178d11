import { isContinuedBy, type LoadedSave, openSave, parseJson, saveOf, withFreshDice } from '#files/save-file';
import { NEW_TABLE, type TableState } from '#machines/table/table-state';
import { messageOf } from '#support/words';
import { goTo } from '../address';
import { Autosave } from './autosave';
import { syncWithDisk } from './disk-copy';
import { discloseStored, loadRows, loadStoredGame, newGameId } from './games';

const BRANCH = ' (branch)';

export interface OpenGame extends LoadedSave {
  table: TableState;
  autosave: Autosave;
}

/** Games that storage may lack, so that they can be played and replayed even where nothing can be stored. */
const unstored = new Map<string, OpenGame>();

window.addEventListener('beforeunload', (event) => {
  if ([...unstored.values()].some(({ autosave }) => autosave.problem.get())) event.preventDefault();
});

export function tableOf({ table }: LoadedSave): TableState {
  return table ?? NEW_TABLE;
}

/** The first release seeded every game, so the future dice of its saves could be told from the file. */
export async function openInBrowser(content: unknown, source: string): Promise<LoadedSave> {
  const loaded = await openSave(content, source);
  if ((content as { version: number }).version > 1) return loaded;
  // It also stored names with whatever control characters they had.
  return openSave(parseJson(JSON.stringify(withFreshDice(saveOf(loaded.match, loaded.table))), source), source);
}

/** Stores a game that is new to this browser and goes to its table. */
export async function beginGame(
  { game, match }: LoadedSave,
  choices: Pick<TableState, 'openHands' | 'players' | 'coached'>,
  how?: Parameters<typeof goTo>[1],
  pageState?: unknown,
): Promise<void> {
  const id = newGameId();
  const table = { ...NEW_TABLE, ...choices };
  // Asks the browser not to clear its storage when space runs short. The start page says whether it agreed.
  navigator.storage?.persist().catch(() => {});
  await saveGame({ game, match, table, autosave: new Autosave(id, { game, match }) });
  goTo({ game: id }, how, pageState);
}

export async function saveGame(opened: OpenGame): Promise<void> {
  const { autosave } = opened;
  unstored.set(autosave.id.get(), opened);
  const saving = autosave.save(opened.table);
  await saving;
  if (saving === autosave.settled && !autosave.problem.get()) {
    for (const [key, game] of unstored) if (game === opened) unstored.delete(key);
  }
}

async function loadOrRestore(id: string): ReturnType<typeof loadStoredGame> {
  const stored = await loadStoredGame(id).catch((error) => {
    throw new Error(`This browser will not store games, so it does not have this one. (${messageOf(error)})`);
  });
  return stored ?? syncWithDisk().then(() => loadStoredGame(id));
}

export async function openGame(id: string): Promise<OpenGame> {
  const inMemory = unstored.get(id);
  if (inMemory) return inMemory;

  const stored = await loadOrRestore(id);
  if (!stored) throw new Error('There is no such game, in this browser or in the data folder.');
  const loaded = await openInBrowser(stored.save, 'The saved game');
  const opened = { ...loaded, table: tableOf(loaded), autosave: new Autosave(id, loaded, stored.revision) };
  // Another browser may be playing the same game, and its players must learn that this one has it too.
  if (stored.isFromDisk && !opened.table.openHands) loaded.match.disclose('copy');
  if (stored.isFromDisk) await saveGame(opened);
  return opened;
}

/** Leaves a line in the log of each game here that a file is a copy of, since the file shows that game's secrets. */
export async function discloseCopy({ match }: LoadedSave): Promise<void> {
  const copy = saveOf(match);
  const rows = await loadRows().catch(() => []);
  for (const [id, row] of rows) {
    const stored = row?.summary.title === copy.setup.scenario.title && (await loadStoredGame(id));
    if (stored && copy.entries.length > 1 && isContinuedBy(copy, stored.save)) await discloseStored(id, 'copy');
  }
}

/** Begins a new game from the first entries of another, with fresh dice. */
export async function branchGame({ match, table, autosave }: OpenGame, entriesKept: number): Promise<void> {
  const id = autosave.id.get();
  if (unstored.has(id)) match.disclose('branch');
  else await discloseStored(id, 'branch');

  const { setup, entries, ...rest } = withFreshDice(saveOf(match));
  const scenario = { ...setup.scenario, title: `${setup.scenario.title.replace(BRANCH, '')}${BRANCH}` };
  const save = { ...rest, setup: { ...setup, scenario }, entries: entries.slice(0, entriesKept), disclosures: [] };
  const fresh: TableState = {
    ...table,
    orders: {},
    ordersSetAt: undefined,
    gathered: [],
    halted: false,
    thinking: undefined,
  };
  return beginGame(await openSave(save, 'The branch'), fresh);
}
