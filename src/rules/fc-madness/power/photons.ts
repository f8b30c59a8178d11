import { weaponOf, workingMounts } from '../battle';
import type { Mount } from '../design';
import { type Energy, energy, excess, least, NO_ENERGY, times } from '../energy';
import type { Battle, Ship, WeaponId } from '../state';
import { isPhoton } from '../weapons';

/** fc-madness/photons */
export const TURNS_TO_ARM = 2;
/** fc-madness/overload-pool */
export const OVERLOAD_PER_TUBE = energy(4);
const OVERLOAD_HOLDING_SHARE = 1 / 4;

export function tubesOf(battle: Battle, ship: Ship): Mount[] {
  return workingMounts(battle, ship, isPhoton);
}

/** fc-madness/overload-pool: four for each tube that is loading or loaded. */
export function overloadCapacity(battle: Battle, ship: Ship): Energy {
  return times(OVERLOAD_PER_TUBE, tubesOf(battle, ship).filter(({ id }) => weaponOf(ship, id).arming > 0).length);
}

export function spillOverload(battle: Battle, ship: Ship): void {
  ship.overloadPool = least(ship.overloadPool, overloadCapacity(battle, ship));
}

/** fc-madness/overload-hold, when the given weapons are paid for. */
export function overloadHoldingCost(battle: Battle, ship: Ship, load: readonly WeaponId[]): Energy {
  const arming = tubesOf(battle, ship)
    .filter(({ id }) => load.includes(id))
    .map(({ id }) => weaponOf(ship, id).arming);
  if (!arming.includes(TURNS_TO_ARM)) return NO_ENERGY;
  const completing = arming.filter((turns) => turns === TURNS_TO_ARM - 1).length;
  const pool = least(ship.overloadPool, times(OVERLOAD_PER_TUBE, arming.length));
  return times(excess(pool, times(OVERLOAD_PER_TUBE, completing)), OVERLOAD_HOLDING_SHARE);
}
