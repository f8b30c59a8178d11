import type { Refusal } from '#engine/contract';
import { capitalised } from '#support/words';
import { weaponOf } from '../battle';
import { type Mount, mountName } from '../design';
import { gunOf, turnsToArm } from '../guns';
import { IMPULSES_PER_TURN, impulseOf, now } from '../impulse-chart';
import { isStranded } from '../seekers/plasma';
import type { Battle, Ship, Weapon } from '../state';
import type { Tables } from '../tables';
import { refusal } from '../types';
import { isEsg, isLauncher, isPlasma } from '../weapons';
import { ruleFor } from './direct-fire';

/** fc-madness/weapon-delay */
export const WEAPON_DELAY = 8;

export const runsOnCharges = ({ type, charges }: Mount) => isEsg(type) || charges !== undefined;

const needsRest = (tables: Tables, { type, charges }: Mount) =>
  charges === undefined && gunOf(tables, type).rests === true;

export function shotsLeft(battle: Battle, ship: Ship, { id, type, charges }: Mount): number {
  const { ammunition, shotsThisTurn } = weaponOf(ship, id);
  // fc-madness/esg: it is used as often as its charge allows.
  if (isEsg(type)) return Math.sign(ammunition);
  if (charges !== undefined) return Math.max(0, Math.sign(ammunition) - shotsThisTurn);
  return (gunOf(battle.tables, type).shots ?? 1) - shotsThisTurn;
}

/** fc-madness/fusion: it fired last turn. */
export function isResting(battle: Battle, ship: Ship, mount: Mount): boolean {
  return needsRest(battle.tables, mount) && weaponOf(ship, mount.id).readyAt > battle.turn * IMPULSES_PER_TURN;
}

/** Whether it could fire at some time in what is left of this turn, given a target and the energy. */
export function isLoaded(battle: Battle, ship: Ship, mount: Mount): boolean {
  const isArmed = weaponOf(ship, mount.id).arming >= turnsToArm(battle.tables, mount);
  return isArmed && shotsLeft(battle, ship, mount) > 0 && !isResting(battle, ship, mount);
}

/** Why a weapon cannot be used now, whatever its target. */
export function refuseUnready(battle: Battle, ship: Ship, mount: Mount): Refusal | undefined {
  const weapon = weaponOf(ship, mount.id);
  const name = capitalised(mountName(mount));
  if (weapon.destroyed && !isStranded(weapon)) return refusal('fc-madness/damage-allocation', `${name} is destroyed.`);
  if (runsOnCharges(mount) && weapon.ammunition === 0)
    return refusal(isEsg(mount.type) ? 'fc-madness/esg' : 'fc-madness/fighters', `${name} is empty.`);
  if (shotsLeft(battle, ship, mount) <= 0)
    return refusal('fc-madness/weapon-delay', `${name} has been used this turn.`);
  if (isResting(battle, ship, mount)) return refusal(ruleFor(mount), `${name} rests this turn.`);
  if (now(battle) < weapon.readyAt) {
    return refusal('fc-madness/weapon-delay', `${name} must wait for impulse ${impulseOf(weapon.readyAt)}.`);
  }
  if (weapon.arming < turnsToArm(battle.tables, mount))
    return refusal(isPlasma(mount.type) ? 'fc-madness/plasma' : ruleFor(mount), `${name} is not armed.`);
  if (isLauncher(mount.type) && weapon.ammunition === 0) return refusal('fc-madness/drones', `${name} is empty.`);
  return undefined;
}

export function markUsed(battle: Battle, weapon: Weapon, ammunition = 0): void {
  weapon.ammunition -= ammunition;
  weapon.shotsThisTurn += 1;
  weapon.firedAt = now(battle);
  weapon.arming = 0;
  weapon.held = false;
}

export function clearUse(battle: Battle, ship: Ship, mount: Mount): void {
  const weapon = weaponOf(ship, mount.id);
  if (weapon.firedAt === null) return;
  const afterRest = (battle.turn + 1) * IMPULSES_PER_TURN + 1;
  const readyAt = needsRest(battle.tables, mount) ? afterRest : weapon.firedAt + WEAPON_DELAY;
  Object.assign(weapon, { shotsThisTurn: 0, firedAt: null, readyAt });
}
