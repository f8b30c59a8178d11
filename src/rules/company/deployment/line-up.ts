import { areAdjacent, type Square } from '#geometry/square';
import { bestBy } from '#support/choosing';
import { sum } from '#support/lists';
import { isTroop, remotenessOf } from '../battle';
import { refuseStanding } from '../movement/reach';
import type { Battle, Unit, UnitId } from '../state';

/**
 * A sensible first arrangement: troops on any objectives in the zone, leaders where they can move
 * the most friends, and the rest beside them, toward the middle. Those with no room are left out.
 */
export function lineUp(battle: Battle, units: readonly Unit[], zone: readonly Square[]): Map<UnitId, Square> {
  const places = new Map<UnitId, Square>();
  const leaders: Square[] = [];
  const objectives = battle.objectives.map(({ square }) => square);
  const isFree = (square: Square) => ![...places.values()].includes(square);

  function appeal(unit: Unit, square: Square): number {
    const beside = (squares: readonly Square[]) => squares.filter((other) => areAdjacent(square, other)).length;
    return sum([
      objectives.includes(square) ? (isTroop(battle, unit) ? 20 : -1) : 0,
      unit.rank === 'leader' ? beside(zone) - beside(leaders) : Math.min(1, beside(leaders)),
      -remotenessOf(battle, square),
    ]);
  }

  const roomFor = (unit: Unit) => zone.filter((square) => !refuseStanding(battle, unit, square));
  // Where room is short, vehicles go first: they cannot use every square.
  const urgency = (unit: Unit) => (roomFor(unit).length < units.length ? -roomFor(unit).length : -zone.length);
  const inTurn = units.toSorted(
    (one, other) => urgency(other) - urgency(one) || Number(other.rank === 'leader') - Number(one.rank === 'leader'),
  );
  for (const unit of inTurn) {
    const square = bestBy(roomFor(unit).filter(isFree), (each) => appeal(unit, each));
    if (square) places.set(unit.id, square);
    if (square && unit.rank === 'leader') leaders.push(square);
  }
  return places;
}
