import { lowestBy } from '#support/choosing';
import { sum, unique } from '#support/lists';
import { lastRemembered } from '#support/lookup';
import { activeCraft, activeShips, designOf, isShuttle, shipsAt } from '../battle';
import { isSettled, settle } from '../settled';
import type { Battle, Ship } from '../state';
import { TURN_CATEGORIES } from '../tables';
import type { FcTransaction } from '../types';
import { hasYetToMove, paceOf } from './pace';

/** fc-madness/move-order: the slower ship ranks lower, and of two as fast, the worse turner. */
export function handlingRank(pace: number, category: (typeof TURN_CATEGORIES)[number]): number {
  return pace * TURN_CATEGORIES.length - TURN_CATEGORIES.indexOf(category);
}

const cardsBySeat = lastRemembered(
  (battle: Battle) => new Map(battle.seats.map(({ id }) => [id, sum(shipsAt(battle, id).map(({ cards }) => cards))])),
);

/** fc-madness/move-order: at each test in turn, the lowest goes first. */
const PRECEDENCE: ((battle: Battle, ship: Ship) => number)[] = [
  (_battle, ship) => Number(isShuttle(ship)),
  (battle, ship) => handlingRank(paceOf(battle, ship), designOf(battle, ship).turnCategory),
  (battle, ship) => -designOf(battle, ship).moveCost,
  (battle, ship) => cardsBySeat(battle).get(ship.seat) ?? 0,
];

/** The ships that move next: more than one only if nothing separates them. */
export function nextToMove(battle: Battle): Ship[] {
  const mayGoLast = isSettled(battle, 'late-moves', 'all');
  const due = activeCraft(battle).filter((ship) => hasYetToMove(battle, ship) && (mayGoLast || !ship.boons.movesLast));
  return PRECEDENCE.reduce(
    (tied, test) => (tied.length > 1 ? lowestBy(tied, (ship) => test(battle, ship)) : tied),
    due,
  );
}

/** fc-madness/card-move-priority: these wait until the tactical maneuvers are over. */
export function isAnyShipWaiting(battle: Battle): boolean {
  return activeShips(battle).some((ship) => ship.boons.movesLast && hasYetToMove(battle, ship));
}

export function callLateMoves(tx: FcTransaction): void {
  settle(tx, 'late-moves', 'all');
}

export function inMoveOrder(battle: Battle): Ship[] {
  return activeCraft(battle).toSorted((one, other) =>
    PRECEDENCE.reduce((order, test) => order || test(battle, one) - test(battle, other), 0),
  );
}

/** Enemies that tie move secretly and at once. */
export function isContested(tied: readonly Ship[]): boolean {
  return unique(tied.map((ship) => ship.side)).length > 1;
}
