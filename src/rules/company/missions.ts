import { cellsInside } from '#geometry/edges';
import { allSquares, cellOf, isOnBoard, type Square, stepsBetween } from '#geometry/square';
import type { MissionRules, Status } from '#rules/shared/missions/contract';
import { lowestBy } from '#support/choosing';
import { STARTING_AP } from './actions/action-points';
import { designOf, distanceOn, forceOf, isFlyer, passengersOf } from './battle';
import { lineUp } from './deployment/line-up';
import { relocate, standingAt } from './movement/moves';
import { refuseGround, refuseStanding } from './movement/reach';
import type { Battle, Unit } from './state';

const STATUSES: Record<Unit['status'], Status> = {
  reserve: 'awaited',
  fielded: 'in-play',
  aboard: 'in-play',
  bailing: 'in-play',
  exited: 'gone',
  lost: 'lost',
};

/** Its own two actions, and a leader's free move after each. */
const MOST_MOVES = 2 * STARTING_AP;

function measure(battle: Battle, unit: Unit, from: (square: Square) => number): number {
  const square = unit.square ?? battle.units[unit.carrier ?? '']?.square;
  return square ? from(square) : Number.POSITIVE_INFINITY;
}

function squareToEnter(battle: Battle, unit: Unit): Square | undefined {
  const { square: wanted } = unit;
  if (!wanted) return lineUp(battle, [unit], forceOf(battle, unit.side).zone).get(unit.id);
  const free = refuseGround(battle, unit, wanted)
    ? []
    : allSquares(battle.map).filter((square) => !refuseStanding(battle, unit, square));
  return lowestBy(free, (square) => stepsBetween(wanted, square, 0))[0];
}

export const missionRules: MissionRules<Battle, Unit> = {
  termsOf: () => ({ placeField: 'square', refused: { capture: 'no unit changes sides' } }),
  turnOf: ({ turn }) => turn,
  unitsIn: ({ units }) => units,
  statusOf: (_, { status }) => STATUSES[status],
  distanceTo: (battle, unit, place) => measure(battle, unit, (square) => distanceOn(battle, square, String(place))),
  distanceToEdge: (battle, unit, edge) =>
    measure(battle, unit, (square) => cellsInside(edge, cellOf(square), battle.map)),
  leave(battle, unit) {
    for (const each of [...passengersOf(battle, unit), unit]) {
      relocate(battle, each.id, { status: 'exited', square: null, carrier: null });
      each.shaken = false;
    }
  },
  // A troop may ride, so it is allowed the pace of its side's fastest.
  paceOf: (battle, { side }) =>
    MOST_MOVES *
    Math.max(...Object.values(battle.units).map((unit) => (unit.side === side ? designOf(battle, unit).move : 0))),
  objectionToPlace: ({ map }, place) => (isOnBoard(map, String(place)) ? undefined : `${place} is off the map`),
  entering(battle, unit) {
    if (unit.carrier !== null || isFlyer(battle, unit)) return unit;
    const square = squareToEnter(battle, unit);
    return square ? { ...unit, ...standingAt(square) } : undefined;
  },
};
