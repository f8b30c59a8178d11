import type { Refusal } from '#engine/contract';
import { isBase, moveCosts } from '../battle';
import { affords, type Energy, energy } from '../energy';
import type { Battle, Ship } from '../state';
import { countBoxes, WARP } from '../systems';
import { refusal } from '../types';

const SURE_ACCELERATION = 10;
const TOP_WARP_SPEED = 30;

/** fc-madness/acceleration-limit */
function accelerationLimit(lastSpeed: number): number {
  return lastSpeed + Math.max(SURE_ACCELERATION, lastSpeed);
}

/** fc-madness/speed-plot, fc-madness/reverse */
export function movementCost(battle: Battle, ship: Ship, speed: number, reverse = false): Energy {
  return moveCosts(battle, ship, reverse ? speed * 2 : speed);
}

/** fc-madness/engine-limit */
export function engineLimit(battle: Battle, ship: Ship, reverse = false): number {
  if (isBase(battle, ship)) return 0;
  const onWarp = affords(energy(countBoxes(ship.boxes, WARP)), movementCost(battle, ship, 1, reverse));
  return Math.min(TOP_WARP_SPEED, onWarp) + (ship.boxes.impulse > 0 ? 1 : 0);
}

/** After a change of direction it counts as 0. */
function lastSpeedOf(ship: Ship, reverse: boolean): number {
  return reverse === ship.reverse ? ship.speed + ship.speedBonus : 0;
}

/** The highest speed within both limits (fc-madness/card-ignore-limit). */
export function speedLimit(battle: Battle, ship: Ship, reverse = false): number {
  const engines = engineLimit(battle, ship, reverse);
  return ship.boons.ignoresLimit ? engines : Math.min(engines, accelerationLimit(lastSpeedOf(ship, reverse)));
}

/** The highest legal speed that the budget pays for. */
export function topSpeed(battle: Battle, ship: Ship, budget: Energy, reverse = false): number {
  return Math.max(
    0,
    Math.min(speedLimit(battle, ship, reverse), affords(budget, movementCost(battle, ship, 1, reverse))),
  );
}

export function refuseSpeed(battle: Battle, ship: Ship, speed: number, reverse = false): Refusal | undefined {
  const [engines, limit] = [engineLimit(battle, ship, reverse), speedLimit(battle, ship, reverse)];
  if (speed > engines) return refusal('fc-madness/engine-limit', `Its engines allow speed ${engines} at most.`);
  if (speed <= limit) return undefined;
  return refusal(
    'fc-madness/acceleration-limit',
    `From speed ${lastSpeedOf(ship, reverse)} it can reach ${limit} at most.`,
  );
}
