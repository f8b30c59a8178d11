import type { Refusal } from '#engine/contract';
import { isShip } from '../battle';
import { isCaptured } from '../marines/boarding';
import { isSilenced } from '../movement/het';
import { isBehindPlanet } from '../movement/terrain';
import type { Battle, Piece, Seeker, Ship } from '../state';
import { refusal } from '../types';
import { isCloaking, isHidden } from './cloak';

/** Why a ship can use neither weapons, tractors nor transporters. */
export function refuseRestrained(ship: Ship): Refusal | undefined {
  if (ship.erraticSince !== null) return refusal('fc-madness/erratic', `${ship.name} is maneuvering erratically.`);
  return isCloaking(ship) ? refusal('fc-madness/cloak', `${ship.name} is using its cloak.`) : undefined;
}

/** Why a ship cannot use any weapon, even to defend itself. */
export function refuseWeapons(battle: Battle, ship: Ship): Refusal | undefined {
  if (isSilenced(battle, ship)) return refusal('fc-madness/het', `${ship.name} has just broken down.`);
  if (isCaptured(ship)) return refusal('fc-madness/marine-rulings', `The weapons of ${ship.name} are locked.`);
  return refuseRestrained(ship);
}

export function refuseUnpowered(ship: Ship): Refusal | undefined {
  return ship.power === 'shields-only'
    ? refusal('fc-madness/no-power', `${ship.name} can only defend itself.`)
    : undefined;
}

/** Why a seeker, tractor or transporter cannot be aimed at a piece. */
export function refuseLockOn(battle: Battle, ship: Ship, target: Ship | Seeker): Refusal | undefined {
  if (isShip(target) && isHidden(battle, target)) return refusal('fc-madness/cloak', `${target.name} is cloaked.`);
  return refuseBlocked(battle, ship, target);
}

export function refuseBlocked(battle: Battle, ship: Ship, target: Piece): Refusal | undefined {
  return isBehindPlanet(battle, ship.hex, target.hex)
    ? refusal('fc-madness/terrain', `A planet hides ${target.name}.`)
    : undefined;
}
