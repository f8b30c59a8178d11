import * as z from 'zod';
import type { Refusal } from '#engine/contract';
import { firstOf } from '#support/choosing';
import { groupBy } from '#support/lists';
import { required } from '#support/lookup';
import { capitalised, counted } from '#support/words';
import { refuseBlocked, refuseWeapons } from '../activity/restraints';
import { findMount, findPiece, isShip, isShuttle, mountOf, pieceOf, shipOf, weaponOf } from '../battle';
import { type Mount, mountName } from '../design';
import { type Energy, excess, halfPointsSchema, NO_ENERGY, plus, total } from '../energy';
import { chargeOf } from '../esg/charge';
import { hellboresAt } from '../esg/screens';
import { gunOf, hasLowPower } from '../guns';
import { modesOf } from '../power/loading';
import { OVERLOAD_PER_TUBE } from '../power/photons';
import { refuseExpense } from '../power/power';
import { reachOfCharges } from '../seekers/fighters';
import { isPlasmaTorpedo } from '../seekers/payloads';
import type { Battle, DeclaredShot, FiringMode, Profile, Seeker, Ship } from '../state';
import type { Tables } from '../tables';
import { refuseWhileHeld } from '../tractors/links';
import { type FcView, refusal, switchedOff } from '../types';
import { factsOf, isEsg, isHeavy, isLauncher, isPhaser, isPhoton, isPlasma, LOW_POWER_PHASER } from '../weapons';
import { covers } from './arcs';
import { firingCost, isPhaserProfile, reaches, reachOf, ruleFor } from './direct-fire';
import { refuseUnready, shotsLeft } from './readiness';
import { sightingOf } from './sighting';

export const shotSchema = z.strictObject({
  ship: z.string(),
  weapon: z.string(),
  target: z.string(),
  /** Fires a larger phaser as a phaser-3. */
  lowPower: z.boolean().optional(),
  /** The most energy to add to a photon. It is ignored unless the sealed mode is overload, so it gives nothing away. */
  overload: halfPointsSchema
    .pipe(z.custom<Energy>((amount) => Number(amount) <= OVERLOAD_PER_TUBE, 'at most 4'))
    .optional(),
  /** The most energy for an ESG to let out; by default all. */
  charge: z.int().min(1).optional(),
  /** An ESG that is aimed at a ship whose hellbores are on their way meets them, unless it is told to burst. */
  burst: z.boolean().optional(),
});

/** A shot as a player orders it. With the sealed mode it becomes a `DeclaredShot`. */
export type Shot = z.output<typeof shotSchema>;

export function profileOf({ type }: Mount, mode: FiringMode, shot: Pick<Shot, 'overload'> = {}): Profile {
  if (isPhaser(type) || isEsg(type)) return { type };
  if (isPhoton(type)) return { type, mode, overload: (mode === 'overload' && shot.overload) || NO_ENERGY };
  if (isLauncher(type)) throw new Error(`A ${factsOf(type).name} makes no direct fire.`);
  return { type, mode };
}

/** Its standard load or, if it can and `lowPower` is wanted, a phaser-3's. */
export function plainProfile(tables: Tables, mount: Mount, lowPower = false): Profile {
  return lowPower && hasLowPower(tables, mount.type) ? { type: LOW_POWER_PHASER } : profileOf(mount, 'standard');
}

/** The one mode that the weapon has, or, where the view does not hold it, all that it might have. */
export function possibleModes({ open, secrets }: FcView, id: string, mount: Mount): readonly FiringMode[] {
  // A referee may have switched the plasma modes off since they were sealed.
  if (!isHeavy(mount.type) || (isPlasma(mount.type) && !open.houseRules.plasmaModes)) return ['standard'];
  const ship = shipOf(open, id);
  const weapon = weaponOf(ship, mount.id);
  // fc-madness/card-destroyed-launcher
  if (weapon.destroyed && !ship.boons.wholeLaunchers) return ['standard'];
  // fc-madness/card-ignore-orders
  const reordered = ship.boons.modes?.[mount.id];
  if (reordered) return [reordered];
  const known = secrets[ship.side];
  return known ? [known.modes[id]?.[mount.id] ?? 'standard'] : modesOf(open, mount, weapon.held);
}

/** How an order would fire its weapon in each mode that the view leaves possible. */
export function possibleProfiles(view: FcView, shot: Shot): Profile[] {
  const ship = shipOf(view.open, shot.ship);
  const mount = mountOf(view.open, ship, shot.weapon);
  if (isEsg(mount.type)) {
    const stored = chargeOf(ship, mount);
    const screens = !shot.burst && hellboresAt(view.open, shot.target, ship.id).length > 0;
    return [{ type: mount.type, charge: Math.min(stored, shot.charge ?? stored), screens }];
  }
  if (!isHeavy(mount.type)) return [plainProfile(view.open.tables, mount, shot.lowPower)];
  return possibleModes(view, shot.ship, mount).map((mode) => profileOf(mount, mode, shot));
}

/** In the weapon's mode. Where the view leaves several possible, in the cheapest that reaches the target. */
export function declaredShot(view: FcView, shot: Shot): DeclaredShot {
  const battle = view.open;
  const ship = shipOf(battle, shot.ship);
  const { range } = sightingOf(ship, pieceOf(battle, shot.target));
  const profiles = possibleProfiles(view, shot);
  const profile = profiles.find((each) => reaches(battle.tables, each, range)) ?? required(profiles[0], 'mode');
  return { ship: shot.ship, weapon: shot.weapon, target: shot.target, profile };
}

/** Why a weapon cannot be brought to bear on a target. Uses nothing secret. */
export function refuseAim(
  battle: Battle,
  ship: Ship,
  mount: Mount,
  target: Ship | Seeker,
  lowPower = false,
): Refusal | undefined {
  const name = capitalised(mountName(mount));
  if (isLauncher(mount.type)) return refusal('fc-madness/drones', `${name} is not a direct-fire weapon.`);
  if (isPlasma(mount.type) && !battle.houseRules.plasmaModes) return switchedOff('fc-madness/plasma-modes');
  const unready =
    refuseUnready(battle, ship, mount) ?? refuseWeapons(battle, ship) ?? refuseWhileHeld(battle, ship, target);
  if (unready) return unready;
  if (target.side === ship.side && !mayFireOnFriend(ship, target))
    return refusal('fc-madness/no-friendly-interference', `${target.name} is a friend.`);
  if (isPlasmaTorpedo(target) && !isPhaser(mount.type))
    return refusal('fc-madness/plasma', 'Only phasers weaken plasma.');
  if (!isShip(target) && target.contact && target.target !== ship.id) {
    return refusal('fc-madness/defensive-fire', `Only the ship that ${target.name} has reached can fire at it.`);
  }
  if (isEsg(mount.type) && hellboresAt(battle, target.id, ship.id).length > 0) return undefined;
  const { range, bearing } = sightingOf(ship, target);
  if (!covers(mount.arc, bearing)) {
    return refusal(
      'fc-madness/arcs',
      `${target.name} is outside the ${mount.arc.join('+')} arc of ${mountName(mount)}.`,
    );
  }
  const onTable = reachOf(battle.tables, plainProfile(battle.tables, mount, lowPower)).longest;
  const longest = Math.min(onTable, reachOfCharges(ship, mount));
  const { shortest = 0, overload } = gunOf(battle.tables, mount.type);
  const nearest = Math.min(shortest, overload?.shortest ?? shortest);
  if (range < nearest) return refusal(ruleFor(mount), `${name} cannot fire inside range ${nearest}.`);
  const rule =
    longest < onTable ? 'fc-madness/fighters' : isHeavy(mount.type) ? 'fc-madness/firing-mode' : ruleFor(mount);
  return range > longest
    ? refusal(rule, `${name} reaches ${counted(longest, 'hex', 'hexes')}, not ${range}.`)
    : refuseBlocked(battle, ship, target);
}

/** fc-madness/no-friendly-interference */
export function mayFireOnFriend(ship: Ship, friend: Ship | Seeker): boolean {
  return ship.officers.includes('weapons') && isShip(friend) && !isShuttle(friend) && friend.id !== ship.id;
}

export interface FireBill {
  phasers: Energy;
  overloads: Energy;
  /** For heavy weapons other than photons. */
  heavy: Energy;
  /** What the capacitor and the overload pool leave to discretionary power. */
  fromPower: Energy;
}

export function fireBill(battle: Battle, ship: Ship, profiles: readonly Profile[]): FireBill {
  const costOf = (isKind: (profile: Profile) => boolean) =>
    total(profiles.filter(isKind).map((profile) => firingCost(battle.tables, profile)));
  const phasers = costOf(isPhaserProfile);
  const overloads = costOf(({ type }) => isPhoton(type));
  // fc-madness/fighters: their charges were paid for aboard.
  const heavy = costOf(({ type }) => isHeavy(type) && !isPhoton(type) && !isShuttle(ship));
  const fromPower = plus(excess(phasers, ship.capacitor), excess(overloads, ship.overloadPool), heavy);
  return { phasers, overloads, heavy, fromPower };
}

function refuseUnaimed(battle: Battle, ship: Ship, shot: Shot, all: readonly Shot[]): Refusal | undefined {
  const [mount, target] = [findMount(battle, ship, shot.weapon), findPiece(battle, shot.target)];
  if (!mount) return refusal('fc-madness/me-too', `${ship.name} has no weapon ${shot.weapon}.`);
  if (!target) return refusal('fc-madness/me-too', `There is no target "${shot.target}" on the map.`);
  const tooOften = all.filter(({ weapon }) => weapon === shot.weapon).length > shotsLeft(battle, ship, mount);
  return (
    refuseAim(battle, ship, mount, target, shot.lowPower) ??
    (tooOften
      ? refusal('fc-madness/weapon-delay', `${capitalised(mountName(mount))} cannot fire that often.`)
      : undefined)
  );
}

export function refuseMode(battle: Battle, ship: Ship, { weapon, target, profile }: DeclaredShot): Refusal | undefined {
  const { range } = sightingOf(ship, pieceOf(battle, target));
  if (isPhaserProfile(profile) || reaches(battle.tables, profile, range)) return undefined;
  const name = capitalised(mountName(mountOf(battle, ship, weapon)));
  if (isEsg(profile.type)) return refusal('fc-madness/esg', 'A burst reaches 1 hex.');
  const reason = isPlasma(profile.type)
    ? `${name} is not set to bolt.`
    : `${name} is set to ${profile.mode}, which cannot fire at range ${range}.`;
  return refusal('fc-madness/firing-mode', reason);
}

/** Photons are left out, since they take only what overload energy the rest leave. */
export function refuseCost(battle: Battle, ship: Ship, profiles: readonly Profile[]): Refusal | undefined {
  const { fromPower } = fireBill(
    battle,
    ship,
    profiles.filter(({ type }) => !isPhoton(type)),
  );
  return refuseExpense('fc-madness/discretionary-power', ship, fromPower);
}

/** Why a set of shots cannot be fired together in any modes that the view leaves possible. The ships named must be active. */
export function refuseShots(view: FcView, shots: readonly Shot[]): Refusal | undefined {
  const battle = view.open;
  return firstOf(
    groupBy(shots, ({ ship }) => ship),
    (group) => {
      const ship = shipOf(battle, group[0]?.ship ?? '');
      const unaimed = firstOf(group, (shot) => refuseUnaimed(battle, ship, shot, group));
      if (unaimed) return unaimed;
      const declared = group.map((shot) => declaredShot(view, shot));
      const profiles = declared.map(({ profile }) => profile);
      return firstOf(declared, (shot) => refuseMode(battle, ship, shot)) ?? refuseCost(battle, ship, profiles);
    },
  );
}
