import * as z from 'zod';
import type { Refusal } from '#engine/contract';
import { FACINGS, type Facing, range, sameHex } from '#geometry/hex';
import { lowestBy } from '#support/choosing';
import { required } from '#support/lookup';
import { refuseLockOn, refuseUnpowered, refuseWeapons } from '../activity/restraints';
import { allSeekers, designOf, isShip, pieceOf, shipOf, weaponOf } from '../battle';
import { type Mount, mountName } from '../design';
import { covers, degreesOffBow } from '../fire/arcs';
import { markUsed, refuseUnready } from '../fire/readiness';
import { bearingOf } from '../fire/sighting';
import { targetsOf } from '../fire/targeting';
import { FRESH_COUNTS } from '../movement/maneuvers';
import { removeSeeker } from '../removal';
import { facingSchema } from '../schemas';
import type { Battle, Payload, Seeker, Ship } from '../state';
import { refuseWhileHeld } from '../tractors/links';
import { type FcTransaction, refusal } from '../types';
import { isDroneRack, isPlasma, isSeeking } from '../weapons';
import { impact } from './impact';
import { isPlasmaTorpedo, needsGuidance, seekerName } from './payloads';

export const launchSchema = z.strictObject({
  ship: z.string(),
  weapon: z.string(),
  target: z.string(),
  /** By default, the facing that points most nearly at the target. */
  facing: facingSchema.optional(),
});

export type Launch = z.output<typeof launchSchema>;

/** The racks and plasma launchers that could launch now, judged by nothing secret. */
export function readyLaunchers(battle: Battle, ship: Ship): Mount[] {
  if (refuseUnpowered(ship) || refuseWeapons(battle, ship)) return [];
  return designOf(battle, ship).weapons.filter((mount) => isSeeking(mount.type) && !refuseUnready(battle, ship, mount));
}

/** fc-madness/drones: how many more it can guide. */
export function freeGuidance(battle: Battle, ship: Ship): number {
  const guided = allSeekers(battle).filter((seeker) => seeker.launcher === ship.id && needsGuidance(seeker));
  return designOf(battle, ship).guidance - guided.length;
}

/** Without a mount, for a suicide shuttle. */
export function refuseLaunchTarget(
  battle: Battle,
  ship: Ship,
  target: Ship | Seeker,
  mount?: Mount,
): Refusal | undefined {
  const rule = mount && isPlasma(mount.type) ? 'fc-madness/plasma' : 'fc-madness/drones';
  if (target.side === ship.side) return refusal(rule, `${target.name} is a friend.`);
  if (!isShip(target) && target.contact) return refusal(rule, `${target.name} has already reached its target.`);
  if (isPlasmaTorpedo(target)) return refusal(rule, 'No seeker can home on plasma.');
  if (!isShip(target) && !(mount && isDroneRack(mount.type)))
    return refusal(rule, 'Only a drone can home on a seeker.');
  const { guidanceRange } = battle.tables.drone;
  if (rule !== 'fc-madness/plasma' && range(ship.hex, target.hex) > guidanceRange)
    return refusal(rule, `${target.name} is beyond the guidance range of ${guidanceRange}.`);
  if (mount && !covers(mount.arc, bearingOf(ship, target)))
    return refusal(
      'fc-madness/arcs',
      `${target.name} is outside the ${mount.arc.join('+')} arc of ${mountName(mount)}.`,
    );
  return refuseLockOn(battle, ship, target) ?? refuseWhileHeld(battle, ship, target);
}

export function launchTargets(battle: Battle, ship: Ship, mount?: Mount): (Ship | Seeker)[] {
  return targetsOf(battle, ship).filter((target) => !refuseLaunchTarget(battle, ship, target, mount));
}

export function canLaunch(battle: Battle, ship: Ship): boolean {
  return readyLaunchers(battle, ship).some(
    (mount) =>
      (isPlasma(mount.type) || freeGuidance(battle, ship) > 0) &&
      targetsOf(battle, ship).some((target) => !refuseLaunchTarget(battle, ship, target, mount)),
  );
}

/** The facings that put the target in the seeker's FA arc. */
export function launchFacings(ship: Ship, target: Ship | Seeker): Facing[] {
  return FACINGS.filter((facing) => covers(['FA'], bearingOf({ ...ship, facing }, target)));
}

export function bestLaunchFacing(ship: Ship, target: Ship | Seeker): Facing {
  const [best] = lowestBy(FACINGS, (facing) => degreesOffBow(bearingOf({ ...ship, facing }, target)));
  return required(best, 'facing');
}

/** fc-madness/launch. `useUp` takes from the ship whatever the seeker was made of. */
export function launchSeeker(
  tx: FcTransaction,
  launch: Omit<Launch, 'weapon'>,
  payload: Payload,
  useUp: (battle: Battle, ship: Ship) => void,
): void {
  const [ship, target] = [shipOf(tx.open, launch.ship), pieceOf(tx.open, launch.target)];
  const number = tx.open.seekersLaunched + 1;
  const seeker: Seeker = {
    id: `${payload.kind}:${number}`,
    name: seekerName(payload, number),
    side: ship.side,
    hex: ship.hex,
    facing: launch.facing ?? bestLaunchFacing(ship, target),
    ...FRESH_COUNTS,
    cameFrom: ship.cameFrom,
    movedAt: ship.movedAt,
    launcher: ship.id,
    target: target.id,
    payload,
    damage: 0,
    lastTurn: payload.kind === 'drone' ? tx.open.turn + tx.open.tables.drone.turnsAfterLaunch : null,
    hetAt: null,
    contact: null,
    phaseredAt: {},
  };
  // Launching plasma shows its mode.
  const event = { ship: ship.id, seeker: seeker.id, target: target.id, reveals: payload.kind === 'plasma' };
  tx.announce({ type: 'launched', rule: 'fc-madness/launch', ...event }, (battle) => {
    useUp(battle, shipOf(battle, ship.id));
    battle.seekersLaunched = number;
    battle.seekers[seeker.id] = seeker;
  });
  if (sameHex(ship.hex, target.hex)) impact(tx, seeker.id);
}

export function launchDrone(tx: FcTransaction, launch: Launch): void {
  launchSeeker(tx, launch, { kind: 'drone' }, (battle, ship) => {
    markUsed(battle, weaponOf(ship, launch.weapon), 1);
  });
}

export function expireDrones(tx: FcTransaction): void {
  for (const { id, lastTurn } of allSeekers(tx.open)) {
    if (lastTurn !== null && lastTurn <= tx.open.turn) removeSeeker(tx, id, 'expired');
  }
}
