import { lowestBy, unique } from '../../engine/lists';
import { activeShips, designOf } from './battle';
import { movesOn } from './impulse-chart';
import { isSettled } from './settled';
import type { Battle, Ship } from './state';
import { TURN_CATEGORIES } from './tables';

/** fc-madness/move-order: at each test in turn, the lowest goes first. */
const PRECEDENCE: ((battle: Battle, ship: Ship) => number)[] = [
  (_battle, ship) => ship.speed,
  (battle, ship) => -TURN_CATEGORIES.indexOf(designOf(battle, ship).turnCategory),
  (battle, ship) => -designOf(battle, ship).moveCost,
];

/** The ships that move next: more than one only if nothing separates them. */
export function nextToMove(battle: Battle): Ship[] {
  const due = activeShips(battle).filter(
    (ship) => movesOn(ship.speed, battle.impulse) && !isSettled(battle, 'move', ship.id),
  );
  return PRECEDENCE.reduce(
    (tied, test) => (tied.length > 1 ? lowestBy(tied, (ship) => test(battle, ship)) : tied),
    due,
  );
}

export function inMoveOrder(battle: Battle): Ship[] {
  return activeShips(battle).sort((one, other) =>
    PRECEDENCE.reduce((order, test) => order || test(battle, one) - test(battle, other), 0),
  );
}

/** Enemies that tie move secretly and at once. */
export function isContested(tied: readonly Ship[]): boolean {
  return unique(tied.map((ship) => ship.side)).length > 1;
}
