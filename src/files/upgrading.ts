import { changesBetween } from '#engine/changes';
import type { Position, Ruleset, Upgrade } from '#engine/contract';
import { type Entry, History } from '#engine/history';
import type { TableState } from '#machines/table/table-state';
import { required } from '#support/lookup';
import type { Save } from './save-file';

export const gameVersionOf = ({ format }: Ruleset): number => format.upgrades.length + 1;

const unchanged = <Value>(value: Value) => value;

function upgradeInput(input: Entry['input'], { input: upgrade = unchanged }: Upgrade): Entry['input'] {
  if (input.type === 'answer') return { ...input, answer: upgrade(input.answer) };
  return input.type === 'edit' ? { ...input, edit: upgrade(input.edit) } : input;
}

const upgradeOrders = (orders: TableState['orders'], { standingOrders = unchanged }: Upgrade) =>
  Object.fromEntries(Object.entries(orders).map(([seat, own]) => [seat, own && standingOrders(own)]));

function upgradeTable(table: TableState, upgrade: Upgrade): TableState {
  // The players of any gathered answers are simply asked again.
  return { ...table, gathered: undefined, orders: upgradeOrders(table.orders, upgrade) };
}

/** Replays the old changes, upgrades each position that they lead to, and takes the differences afresh. */
function upgradeOnce(save: Save, upgrade: Upgrade): Save {
  const { position: upgradePosition = unchanged<Position>, event: upgradeEvent = unchanged } = upgrade;
  const start = upgradePosition(save.setup.start);
  const [old, upgraded] = [new History(save.setup.start), new History(start)];

  for (const [index, entry] of save.entries.entries()) {
    old.append(entry);
    const games = old.gamesOf(index).map((game) => upgradePosition({ step: entry.step, game }).game);
    const happenings = entry.happenings.map(({ event, rolls }, place) => ({
      event: event && upgradeEvent(event),
      rolls,
      changes: changesBetween(games[place - 1] ?? upgraded.position.game, required(games[place], 'recorded game')),
    }));
    const { step } = upgradePosition(old.position);
    const noted = entry.orders && { orders: upgradeOrders(entry.orders, upgrade) };
    upgraded.append({ ...entry, ...noted, input: upgradeInput(entry.input, upgrade), happenings, step }, games);
  }
  const table = save.table && upgradeTable(save.table, upgrade);
  return { ...save, setup: { ...save.setup, start }, entries: upgraded.entries, table };
}

/** The save in its game's present format. */
export function upgradeSave(save: Save, ruleset: Ruleset): Save {
  const due = ruleset.format.upgrades.slice((save.gameVersion ?? 1) - 1);
  return { ...due.reduce(upgradeOnce, save), gameVersion: gameVersionOf(ruleset) };
}
