import * as z from 'zod';
import type { Refusal } from '../../engine/contract';
import { lowestBy } from '../../engine/lists';
import { required } from '../../engine/lookup';
import { FACINGS, type Facing, range, sameHex } from '../../geometry/hex';
import { covers } from './arcs';
import { allSeekers, designOf, isShip, pieceOf, shipOf, weaponOf, workingMounts } from './battle';
import type { Mount } from './design';
import { impact } from './impact';
import { markUsed, refuseUnready } from './readiness';
import { removeSeeker } from './removal';
import { bearingOf } from './sighting';
import type { Battle, Seeker, Ship } from './state';
import { targetsOf } from './targeting';
import { type FcReferee, refusal } from './types';

export const facingSchema = z.literal(FACINGS);

export const launchSchema = z.strictObject({
  ship: z.string(),
  weapon: z.string(),
  target: z.string(),
  /** By default, the facing that points most nearly at the target. */
  facing: facingSchema.optional(),
});

export type Launch = z.output<typeof launchSchema>;

export function readyRacks(battle: Battle, ship: Ship): Mount[] {
  if (ship.power === 'shields-only') return [];
  return workingMounts(battle, ship, (type) => type === 'rack').filter((mount) => !refuseUnready(battle, ship, mount));
}

/** fc-madness/drones: how many more it can guide. One that has reached its target needs no guidance. */
export function freeGuidance(battle: Battle, ship: Ship): number {
  const guided = allSeekers(battle).filter(({ launcher, contact }) => launcher === ship.id && !contact);
  return designOf(battle, ship).guidance - guided.length;
}

export function refuseLaunchTarget(battle: Battle, ship: Ship, target: Ship | Seeker): Refusal | undefined {
  if (target.side === ship.side) return refusal('fc-madness/drones', `${target.name} is a friend.`);
  if (!isShip(target) && target.contact)
    return refusal('fc-madness/drones', `${target.name} has already reached its target.`);
  const { guidanceRange } = battle.tables.drone;
  if (range(ship.hex, target.hex) <= guidanceRange) return undefined;
  return refusal('fc-madness/drones', `${target.name} is beyond the guidance range of ${guidanceRange}.`);
}

export function launchTargets(battle: Battle, ship: Ship): (Ship | Seeker)[] {
  return targetsOf(battle, ship).filter((target) => !refuseLaunchTarget(battle, ship, target));
}

export function canLaunch(battle: Battle, ship: Ship): boolean {
  return (
    readyRacks(battle, ship).length > 0 && freeGuidance(battle, ship) > 0 && launchTargets(battle, ship).length > 0
  );
}

/** The facings that put the target in the drone's FA arc. */
export function launchFacings(ship: Ship, target: Ship | Seeker): Facing[] {
  return FACINGS.filter((facing) => covers(['FA'], bearingOf({ ...ship, facing }, target)));
}

export function bestLaunchFacing(ship: Ship, target: Ship | Seeker): Facing {
  const [best] = lowestBy(FACINGS, (facing) => {
    const direction = bearingOf({ ...ship, facing }, target);
    return Math.min(direction, 360 - direction);
  });
  return required(best, 'facing');
}

/** fc-madness/launch */
export function launchDrone(referee: FcReferee, launch: Launch): void {
  const [ship, target] = [shipOf(referee.open, launch.ship), pieceOf(referee.open, launch.target)];
  const number = referee.open.seekersLaunched + 1;
  const drone: Seeker = {
    id: `drone:${number}`,
    name: `Drone ${number}`,
    side: ship.side,
    hex: ship.hex,
    facing: launch.facing ?? bestLaunchFacing(ship, target),
    straight: 0,
    maySlip: false,
    cameFrom: ship.cameFrom,
    movedAt: ship.movedAt,
    launcher: ship.id,
    target: target.id,
    damage: 0,
    lastTurn: referee.open.turn + referee.open.tables.drone.turnsAfterLaunch,
    hetAt: null,
    contact: null,
    phaseredAt: {},
  };
  const event = { ship: ship.id, weapon: launch.weapon, seeker: drone.id, target: target.id };
  referee.announce({ type: 'launched', rule: 'fc-madness/launch', ...event }, (battle) => {
    const rack = weaponOf(shipOf(battle, ship.id), launch.weapon);
    rack.ammunition -= 1;
    markUsed(battle, rack);
    battle.seekersLaunched = number;
    battle.seekers[drone.id] = drone;
  });
  if (sameHex(ship.hex, target.hex)) impact(referee, drone.id);
}

export function expireDrones(referee: FcReferee): void {
  for (const { id, lastTurn } of allSeekers(referee.open)) {
    if (lastTurn <= referee.open.turn) removeSeeker(referee, id, 'expired');
  }
}
