import type { Refusal } from '#engine/contract';
import { capitalised } from '#support/words';
import { weaponOf } from '../battle';
import { type Mount, mountName } from '../design';
import { impulseOf, now } from '../impulse-chart';
import { isStranded } from '../seekers/plasma';
import type { Battle, Ship, Weapon } from '../state';
import { refusal } from '../types';
import { isLauncher, isPhaser, isPlasma, turnsToArm } from '../weapons';

/** fc-madness/weapon-delay */
export const WEAPON_DELAY = 8;

export function shotsLeft(battle: Battle, ship: Ship, { id, type }: Mount): number {
  return (isPhaser(type) ? battle.tables.phasers[type].shots : 1) - weaponOf(ship, id).shotsThisTurn;
}

/** Why a weapon cannot be used now, whatever its target. */
export function refuseUnready(battle: Battle, ship: Ship, mount: Mount): Refusal | undefined {
  const weapon = weaponOf(ship, mount.id);
  const name = capitalised(mountName(mount));
  if (weapon.destroyed && !isStranded(weapon)) return refusal('fc-madness/damage-allocation', `${name} is destroyed.`);
  if (shotsLeft(battle, ship, mount) <= 0)
    return refusal('fc-madness/weapon-delay', `${name} has been used this turn.`);
  if (now(battle) < weapon.readyAt) {
    return refusal('fc-madness/weapon-delay', `${name} must wait for impulse ${impulseOf(weapon.readyAt)}.`);
  }
  if (weapon.arming < turnsToArm(mount.type))
    return refusal(isPlasma(mount.type) ? 'fc-madness/plasma' : 'fc-madness/photons', `${name} is not armed.`);
  if (isLauncher(mount.type) && weapon.ammunition === 0) return refusal('fc-madness/drones', `${name} is empty.`);
  return undefined;
}

export function markUsed(battle: Battle, weapon: Weapon): void {
  weapon.shotsThisTurn += 1;
  weapon.firedAt = now(battle);
  weapon.arming = 0;
  weapon.held = false;
}

export function clearUse(weapon: Weapon): void {
  if (weapon.firedAt === null) return;
  Object.assign(weapon, { shotsThisTurn: 0, firedAt: null, readyAt: weapon.firedAt + WEAPON_DELAY });
}
