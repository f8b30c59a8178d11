import { isBase, moveCosts } from '../battle';
import { affords, plus } from '../energy';
import { movesOn } from '../impulse-chart';
import { isSettled } from '../settled';
import type { Battle, Ship } from '../state';
import { partnerOf } from '../tractors/links';
import { isStalled } from './het';

/** fc-madness/tractor-movement: its own speed, or, when linked, its movement energy over the summed cost. */
export function paceOf(battle: Battle, ship: Ship): number {
  const partner = partnerOf(battle, ship);
  if (!partner) return ship.speed;
  if (isBase(battle, partner)) return 0;
  return affords(moveCosts(battle, ship, ship.speed), plus(moveCosts(battle, ship, 1), moveCosts(battle, partner, 1)));
}

/** Whether it has a move on this impulse, made or not. */
export function isDue(battle: Battle, ship: Ship): boolean {
  if (isStalled(battle, ship)) return false;
  if (ship.boons.accelerates) return true;
  return movesOn(paceOf(battle, ship), battle.impulse) && ship.thisTurn.skips !== battle.impulse;
}

export function hasYetToMove(battle: Battle, ship: Ship): boolean {
  return isDue(battle, ship) && !isSettled(battle, 'move', ship.id);
}
