import type { Refusal, SideId } from '#engine/contract';
import { teamOf } from '#engine/roster';
import { sequence, sum, unique } from '#support/lists';
import { entryOf, required } from '#support/lookup';
import { counted } from '#support/words';
import { activeShips, freshId } from '../battle';
import type { Design } from '../design';
import type { Battle } from '../state';
import type { Tables } from '../tables';
import { forceOf } from '../turn/initiative';
import { refusal } from '../types';
import { berthsOf, nextBerth } from './deployment';
import { freshName, newShip } from './new-ship';

const rule = 'acta/fleets';

type Yard = Pick<Battle, 'designs' | 'tables' | 'limit'>;

export const isForHire = (tables: Tables, fleet: string): boolean => entryOf(tables.fleets, fleet)?.forHire ?? false;

/** The fleet whose initiative these ships use. */
export function fleetOf(tables: Tables, designs: readonly Design[]): string {
  return required(designs.find(({ fleet }) => !isForHire(tables, fleet)) ?? designs[0], 'ship').fleet;
}

export const designsNamed = ({ designs }: Yard, ids: readonly string[]): Design[] =>
  ids.flatMap((id) => entryOf(designs, id) ?? []);

export const costOf = (designs: readonly Design[]): number => sum(designs.map(({ points }) => points));

export const rosterOfSide = (battle: Battle, side: SideId): string[] =>
  activeShips(battle, side).map(({ design }) => design);

export function refuseFleet(yard: Yard, ids: readonly string[]): Refusal | undefined {
  const { points, ships } = required(yard.limit, 'points limit');
  const unknown = ids.find((id) => !entryOf(yard.designs, id));
  const designs = designsNamed(yard, ids);
  if (unknown !== undefined) return refusal(rule, `There is no design "${unknown}".`);
  if (ids.length === 0) return refusal(rule, 'A fleet needs a ship.');
  if (ids.length > ships) return refusal(rule, `This battle allows ${counted(ships, 'ship')} a side.`);
  if (unique(designs.map(({ fleet }) => fleet).filter((fleet) => !isForHire(yard.tables, fleet))).length > 1)
    return refusal(rule, 'All the ships must be of one fleet, apart from hired ones.');
  return costOf(designs) > points
    ? refusal(rule, `That is ${costOf(designs) - points} over the limit of ${points} points.`)
    : undefined;
}

/** As many of the wanted designs, in order, as make a legal fleet. */
export function legalFleet(battle: Battle, wanted: readonly string[]): string[] {
  const fleet: string[] = [];
  for (const id of wanted) if (!refuseFleet(battle, [...fleet, id])) fleet.push(id);
  return fleet;
}

/** One of each design in turn, dearest first, as a start for the player to change. */
export function starterFleet(battle: Battle, fleet: string): string[] {
  const { points, ships } = required(battle.limit, 'points limit');
  const ids = Object.values(battle.designs)
    .filter((design) => design.fleet === fleet && design.points <= points / 2)
    .toSorted((one, other) => other.points - one.points)
    .map(({ id }) => id);
  return legalFleet(
    battle,
    sequence(ships).flatMap(() => ids),
  );
}

/** Keeps the ships that are picked again, and deals new ones round the side's seats. For use inside a change. */
export function muster(battle: Battle, side: SideId, ids: readonly string[]): void {
  const wanted = [...ids];
  for (const ship of activeShips(battle, side)) {
    if (wanted.includes(ship.design)) wanted.splice(wanted.indexOf(ship.design), 1);
    else delete battle.ships[ship.id];
  }
  const seats = teamOf(battle, side);
  const force = forceOf(battle, side);
  const berths = berthsOf(force);
  for (const design of designsNamed(battle, wanted)) {
    const seat = required(seats[activeShips(battle, side).length % seats.length], 'seat');
    const id = freshId(battle, 'ship');
    battle.ships[id] = newShip(id, freshName(battle, design), design, seat, nextBerth(battle, side, berths));
  }
  force.fleet = fleetOf(battle.tables, designsNamed(battle, ids));
  battle.toPick = battle.toPick.filter((other) => other !== side);
}
