import type { Refusal } from '#engine/contract';
import { bearingOf, gap } from '#geometry/inches';
import { clamp } from '#support/lists';
import { enemyShips, isShip, refuseRange, type System } from '../battle';
import { isUnder, penalty } from '../condition';
import { FEATURE_NAMES, obstacleBetween } from '../movement/terrain';
import type { Battle, Piece, Ship } from '../state';
import type { Weapon } from '../tables';
import { type Factor, factor, refusal, totalOf } from '../types';
import { isInArcs } from './arcs';

const TO_HIT = 4;
const OVERLOAD_RANGE = 6;
export const SURE_SEEKING = 18;
const MOST_DRONE_SHIPS = 3;

/** How a salvo is rolled. */
export interface Terms {
  needed: number;
  factors: Factor[];
  pointsPerHit: Weapon['multihit'];
}

export function targetsOf(battle: Battle, ship: Ship): Piece[] {
  return [...enemyShips(battle, ship), ...Object.values(battle.shuttles).filter(({ side }) => side !== ship.side)];
}

const isOverloaded = (ship: Ship, weapon: Weapon) => weapon.overloads && isUnder(ship, 'overload');

export const reachOf = (ship: Ship, weapon: Weapon): number =>
  isOverloaded(ship, weapon) ? Math.min(OVERLOAD_RANGE, weapon.range) : weapon.range;

/** acta/weapon-traits: Energy Bleed. */
export function diceBled(battle: Battle, weapon: Weapon, range: number): number {
  return weapon.bleeds
    ? Math.max(0, ...battle.tables.energyBleed.map(({ beyond, dice }) => (range > beyond ? dice : 0)))
    : 0;
}

/** acta/seeking-damage, and acta/errata-long-seekers. */
export function rollsToHit(battle: Battle, weapon: Weapon, range: number): boolean {
  return !weapon.seeking || (battle.houseRules.longSeekers && range > SURE_SEEKING);
}

export function refuseSight(battle: Battle, ship: Ship, target: Piece): Refusal | undefined {
  const obstacle = obstacleBetween(battle, ship.at, target.at);
  return obstacle && refusal('acta/terrain', `${target.name} is behind ${FEATURE_NAMES[obstacle.kind]}.`);
}

/** Range, arc and line of sight. */
export function refuseBearing(
  battle: Battle,
  ship: Ship,
  { weapon, arcs }: System,
  target: Piece,
): Refusal | undefined {
  const reach = reachOf(ship, weapon);
  const tooFar = refuseRange(ship, target, reach, reach < weapon.range ? 'acta/special-actions' : 'acta/attack');
  if (tooFar) return tooFar;
  if (!isInArcs(ship, arcs, target.at))
    return refusal('acta/arcs', `${target.name} bears ${bearingOf(ship, target.at)}°, outside ${arcs}.`);
  return refuseSight(battle, ship, target);
}

function refuseSeeking(battle: Battle, ship: Ship, system: System, target: Piece): Refusal | undefined {
  const { weapon } = system;
  if (!weapon.seeking) return undefined;
  if (diceBled(battle, weapon, gap(ship.at, target.at)) >= system.dice)
    return refusal('acta/weapon-traits', `It would bleed away before it reached ${target.name}.`);
  if (!isShip(target)) return undefined;
  if (target.cloak === 'on') return refusal('acta/cloak', `Seekers cannot find ${target.name} under its cloak.`);
  const isSwamped =
    battle.houseRules.droneLimit && weapon.type === 'drone' && target.doings.dronedBy.length >= MOST_DRONE_SHIPS;
  return isSwamped
    ? refusal('acta/errata-drone-limit', `Three ships have already sent drones at ${target.name}.`)
    : undefined;
}

export function refuseAim(battle: Battle, ship: Ship, system: System, target: Piece): Refusal | undefined {
  return refuseBearing(battle, ship, system, target) ?? refuseSeeking(battle, ship, system, target);
}

export const canAim = (battle: Battle, ship: Ship, system: System, target: Piece): boolean =>
  !refuseAim(battle, ship, system, target);

/** acta/natural-rolls: a 1 always misses and a 6 always hits. */
export const neededWith = (factors: readonly Factor[]): number => clamp(TO_HIT - totalOf(factors), 2, 6);

export const accuracyOf = ({ accurate = 0 }: Partial<Weapon>): Factor[] =>
  factor('Accurate', accurate, 'acta/weapon-traits');

export function gunneryFactors(battle: Battle, ship: Ship, weapon: Weapon): Factor[] {
  return [
    ...accuracyOf(weapon),
    ...factor('a Weapons critical', -penalty(battle, ship, 'toHit'), 'acta/critical-immediate'),
  ];
}

function pointsPerHit(ship: Ship, weapon: Weapon, range: number): Weapon['multihit'] {
  if (weapon.multihit === 'd6' || weapon.seeking) return weapon.multihit;
  const isInKillZone = weapon.killZone > 0 && range <= weapon.killZone;
  return Math.max(weapon.multihit, isInKillZone ? 2 : 1) * (isOverloaded(ship, weapon) ? 2 : 1);
}

/** acta/attack */
export function termsOf(battle: Battle, ship: Ship, weapon: Weapon, target: Piece): Terms {
  const range = gap(ship.at, target.at);
  const factors = [
    ...gunneryFactors(battle, ship, weapon),
    ...factor('long range', range > weapon.range / 2 ? -1 : 0, 'acta/long-range'),
    ...factor('an evading target', isShip(target) && isUnder(target, 'evade') ? -1 : 0, 'acta/special-actions'),
    ...factor('its own evasion', isUnder(ship, 'evade') ? -1 : 0, 'acta/action-details'),
  ];
  return { needed: neededWith(factors), factors, pointsPerHit: pointsPerHit(ship, weapon, range) };
}
