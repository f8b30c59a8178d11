import type { Refusal } from '../../engine/contract';
import { designOf } from './battle';
import { affords, type Energy, energy, times } from './energy';
import type { Battle, Ship } from './state';
import { countBoxes, WARP } from './systems';
import { refusal } from './types';

const SURE_ACCELERATION = 10;
const TOP_WARP_SPEED = 30;

/** fc-madness/acceleration-limit */
export function accelerationLimit(lastSpeed: number): number {
  return lastSpeed + Math.max(SURE_ACCELERATION, lastSpeed);
}

/** fc-madness/engine-limit */
export function engineLimit(battle: Battle, ship: Ship): number {
  const onWarp = affords(energy(countBoxes(ship.boxes, WARP)), designOf(battle, ship).moveCost);
  return Math.min(TOP_WARP_SPEED, onWarp) + (ship.boxes.impulse > 0 ? 1 : 0);
}

/** fc-madness/speed-plot */
export function movementCost(battle: Battle, ship: Ship, speed: number): Energy {
  return times(designOf(battle, ship).moveCost, speed);
}

/** The highest speed within both limits that the budget pays for. */
export function topSpeed(battle: Battle, ship: Ship, budget: Energy): number {
  const affordable = affords(budget, designOf(battle, ship).moveCost);
  return Math.max(0, Math.min(accelerationLimit(ship.speed), engineLimit(battle, ship), affordable));
}

export function refuseSpeed(battle: Battle, ship: Ship, speed: number): Refusal | undefined {
  const [engines, acceleration] = [engineLimit(battle, ship), accelerationLimit(ship.speed)];
  if (speed > engines) return refusal('fc-madness/engine-limit', `Its engines allow speed ${engines} at most.`);
  if (speed > acceleration) {
    return refusal('fc-madness/acceleration-limit', `From speed ${ship.speed} it can reach ${acceleration} at most.`);
  }
  return undefined;
}
