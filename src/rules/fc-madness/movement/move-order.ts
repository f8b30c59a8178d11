import { lowestBy } from '#support/choosing';
import { sum, unique } from '#support/lists';
import { activeCraft, activeShips, designOf, isShuttle, shipsAt } from '../battle';
import { isSettled, settle, unsettledAmong } from '../settled';
import type { Battle, Ship } from '../state';
import { TURN_CATEGORIES } from '../tables';
import type { FcTransaction } from '../types';
import { hasYetToMove, isDue, paceOf } from './pace';

/** fc-madness/move-order: the slower ship ranks lower, and of two as fast, the worse turner. */
export function handlingRank(pace: number, category: (typeof TURN_CATEGORIES)[number]): number {
  return pace * TURN_CATEGORIES.length - TURN_CATEGORIES.indexOf(category);
}

/** fc-madness/move-order: at each test in turn, the lowest goes first. */
function precedenceTests(battle: Battle): ((ship: Ship) => number)[] {
  const cardsBySeat = new Map(battle.seats.map(({ id }) => [id, sum(shipsAt(battle, id).map(({ cards }) => cards))]));
  return [
    (ship) => Number(isShuttle(ship)),
    (ship) => handlingRank(paceOf(battle, ship), designOf(battle, ship).turnCategory),
    (ship) => -designOf(battle, ship).moveCost,
    (ship) => cardsBySeat.get(ship.seat) ?? 0,
  ];
}

/** The ships that move next: more than one only if nothing separates them. */
export function nextToMove(battle: Battle): Ship[] {
  const mayGoLast = isSettled(battle, 'late-moves', 'all');
  const due = unsettledAmong(battle, 'move', activeCraft(battle)).filter(
    (ship) => isDue(battle, ship) && (mayGoLast || !ship.boons.movesLast),
  );
  return precedenceTests(battle).reduce((tied, test) => lowestBy(tied, test), due);
}

/** fc-madness/card-move-priority: these wait until the tactical maneuvers are over. */
export function isAnyShipWaiting(battle: Battle): boolean {
  return activeShips(battle).some((ship) => ship.boons.movesLast && hasYetToMove(battle, ship));
}

export function callLateMoves(tx: FcTransaction): void {
  settle(tx, 'late-moves', 'all');
}

export function inMoveOrder(battle: Battle): Ship[] {
  const tests = precedenceTests(battle);
  return activeCraft(battle).toSorted((one, other) =>
    tests.reduce((order, test) => order || test(one) - test(other), 0),
  );
}

/** Enemies that tie move secretly and at once. */
export function isContested(tied: readonly Ship[]): boolean {
  return unique(tied.map((ship) => ship.side)).length > 1;
}
