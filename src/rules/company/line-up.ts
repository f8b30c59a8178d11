import { lowestBy, sum } from '../../engine/lists';
import { distance } from '../../geometry/point';
import { areAdjacent, type Square, squareCentre } from '../../geometry/square';
import { designOf } from './battle';
import { refuseStanding } from './reach';
import type { Battle, Unit, UnitId } from './state';

/**
 * A sensible first arrangement: troops on any objectives in the zone, leaders where they can move
 * the most friends, and the rest beside them, facing the objectives. Those with no room are left out.
 */
export function lineUp(battle: Battle, units: readonly Unit[], zone: readonly Square[]): Map<UnitId, Square> {
  const placed = new Map<UnitId, Square>();
  const leaders: Square[] = [];
  const objectives = battle.objectives.map(({ square }) => square);
  const middle = { x: battle.map.columns / 2, y: battle.map.rows / 2 };
  const remoteness = (square: Square) => distance(squareCentre(square), middle) / (middle.x + middle.y);
  const isFree = (square: Square) => ![...placed.values()].includes(square);

  function appeal(unit: Unit, square: Square): number {
    const beside = (squares: readonly Square[]) => squares.filter((other) => areAdjacent(square, other)).length;
    const isTroop = designOf(battle, unit).kind === 'troop';
    return sum([
      objectives.includes(square) ? (isTroop ? 20 : -1) : 0,
      unit.rank === 'leader' ? beside(zone) - beside(leaders) : Math.min(1, beside(leaders)),
      -remoteness(square),
    ]);
  }

  const roomFor = (unit: Unit) => zone.filter((square) => !refuseStanding(battle, unit, square));
  // Where room is short, vehicles go first: they cannot use every square.
  const urgency = (unit: Unit) => (roomFor(unit).length < units.length ? -roomFor(unit).length : -zone.length);
  const inTurn = units.toSorted(
    (one, other) => urgency(other) - urgency(one) || Number(other.rank === 'leader') - Number(one.rank === 'leader'),
  );
  for (const unit of inTurn) {
    const [square] = lowestBy(roomFor(unit).filter(isFree), (each) => -appeal(unit, each));
    if (square) placed.set(unit.id, square);
    if (square && unit.rank === 'leader') leaders.push(square);
  }
  return placed;
}
