import { weaponOf, workingMounts } from './battle';
import type { Mount } from './design';
import { type Energy, energy, excess, least, NO_ENERGY, plus, times } from './energy';
import type { Battle, Ship, WeaponId } from './state';

/** fc-madness/photons */
export const TURNS_TO_ARM = 2;
/** fc-madness/overload-pool */
export const OVERLOAD_PER_TUBE = energy(4);
const OVERLOAD_HOLDING_SHARE = 1 / 4;

export function tubesOf(battle: Battle, ship: Ship): Mount[] {
  return workingMounts(battle, ship, (type) => type === 'photon');
}

/** fc-madness/overload-pool: four for each tube that is loading or loaded. */
export function overloadCapacity(battle: Battle, ship: Ship): Energy {
  return times(OVERLOAD_PER_TUBE, tubesOf(battle, ship).filter(({ id }) => weaponOf(ship, id).arming > 0).length);
}

export function spillOverload(battle: Battle, ship: Ship): void {
  ship.overloadPool = least(ship.overloadPool, overloadCapacity(battle, ship));
}

export interface LoadingBill {
  arming: Energy;
  holding: Energy;
  overloadHolding: Energy;
  total: Energy;
}

/** fc-madness/heavy-loading: what it costs this turn to arm or hold the given tubes. */
export function loadingBill(battle: Battle, ship: Ship, tubes: readonly WeaponId[]): LoadingBill {
  const { armingEnergy, holdingEnergy } = battle.tables.photon;
  const tubesAt = (arming: number) => tubes.filter((id) => weaponOf(ship, id).arming === arming).length;
  const [held, completing] = [tubesAt(TURNS_TO_ARM), tubesAt(TURNS_TO_ARM - 1)];

  // fc-madness/overload-hold
  const pool = least(ship.overloadPool, times(OVERLOAD_PER_TUBE, tubes.length));
  const chargeable = held > 0 ? excess(pool, times(OVERLOAD_PER_TUBE, completing)) : NO_ENERGY;

  const arming = times(armingEnergy, tubes.length - held);
  const holding = times(holdingEnergy, held);
  const overloadHolding = times(chargeable, OVERLOAD_HOLDING_SHARE);
  return { arming, holding, overloadHolding, total: plus(arming, holding, overloadHolding) };
}

/** A tube that is not paid for loses its torpedo. */
export function loadTubes(battle: Battle, ship: Ship, tubes: readonly WeaponId[]): void {
  for (const { id } of tubesOf(battle, ship)) {
    const tube = weaponOf(ship, id);
    tube.arming = tubes.includes(id) ? Math.min(TURNS_TO_ARM, tube.arming + 1) : 0;
  }
  spillOverload(battle, ship);
}
