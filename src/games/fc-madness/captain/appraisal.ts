import { expectation } from '#engine/odds';
import { sidesCrossed } from '#geometry/bearing';
import { neighbour, range, turnFacing } from '#geometry/hex';
import { allSeekers, enemyShips, nearestEnemy, weaponOf, workingMounts } from '#rules/fc-madness/battle';
import { shieldStrength } from '#rules/fc-madness/damage/shields';
import type { Mount } from '#rules/fc-madness/design';
import { energy, excess } from '#rules/fc-madness/energy';
import { covers } from '#rules/fc-madness/fire/arcs';
import { OVERLOAD_RANGE, plainOdds, reaches } from '#rules/fc-madness/fire/direct-fire';
import { isLoaded, shotsLeft } from '#rules/fc-madness/fire/readiness';
import { profileOf } from '#rules/fc-madness/fire/shots';
import { IMPULSES_PER_TURN } from '#rules/fc-madness/impulse-chart';
import { isCaptured } from '#rules/fc-madness/marines/boarding';
import { isDrone, isPlasmaTorpedo, plasmaWarhead } from '#rules/fc-madness/seekers/payloads';
import type { Battle, Seeker, Ship, Track } from '#rules/fc-madness/state';
import type { Tables } from '#rules/fc-madness/tables';
import { isCrippled } from '#rules/fc-madness/victory';
import {
  factsOf,
  isDroneRack,
  isEsg,
  isHeavy,
  isLauncher,
  isPlasma,
  PLASMA_TURNS_TO_ARM,
} from '#rules/fc-madness/weapons';
import { isPrey } from '#rules/shared/missions/errands';
import { sum } from '#support/lists';
import { getOrCreate } from '#support/lookup';

/** A target that runs makes a torpedo fly about this much further than the range at launch. */
const PLASMA_CHASE = 2;
const OVERLOAD_GAIN = 1.6;
/** In hexes: how much nearer a hurt enemy counts, so that fire gathers on it. */
const PULL = { damaged: 3, crippled: -2, prey: 4 };

/** A rough worth of one weapon at a range. */
function meanDamage(tables: Tables, mount: Mount, hexes: number): number {
  if (isPlasma(mount.type)) return plasmaWarhead(tables, mount.type, hexes * PLASMA_CHASE) / 2;
  const profile = profileOf(mount, 'standard');
  if (!reaches(tables, profile, hexes)) return 0;
  const mean = expectation(plainOdds(tables, profile, hexes));
  return isHeavy(mount.type) && hexes <= OVERLOAD_RANGE ? mean * OVERLOAD_GAIN : mean;
}

/** The guns and tubes that could still fire in this turn. */
export function loadedMounts(battle: Battle, ship: Ship): Mount[] {
  return workingMounts(battle, ship, (type) => !isLauncher(type) && !isEsg(type)).filter((mount) =>
    isLoaded(battle, ship, mount),
  );
}

/** What the weapons would do together at any bearing and range. A search asks about the same few ranges many times. */
export function firepowerOf({ tables }: Battle, mounts: readonly Mount[]): (bearing: number, hexes: number) => number {
  const means = new Map<string, number>();
  const meanOf = (mount: Mount, hexes: number) =>
    getOrCreate(means, `${mount.type} ${hexes}`, () => meanDamage(tables, mount, hexes));
  return (bearing, hexes) => sum(mounts.map((mount) => (covers(mount.arc, bearing) ? meanOf(mount, hexes) : 0)));
}

/** Its working weapons, but for those that serve only against seekers. */
export function offensiveMounts(battle: Battle, ship: Ship): Mount[] {
  return workingMounts(battle, ship, (type) => factsOf(type).role !== 'defence');
}

export function isArmed(battle: Battle, ship: Ship): boolean {
  return !isCaptured(ship) && offensiveMounts(battle, ship).length > 0;
}

export function seekersAfter(battle: Battle, ship: Ship): Seeker[] {
  return allSeekers(battle).filter(({ target }) => target === ship.id);
}

export function enemiesByAppeal(battle: Battle, ship: Ship): Ship[] {
  const remoteness = (enemy: Ship) =>
    range(ship.hex, enemy.hex) -
    (isCrippled(battle, enemy) ? PULL.crippled : enemy.tookInternals ? PULL.damaged : 0) -
    (isPrey(battle, enemy) ? PULL.prey : 0);
  return enemyShips(battle, ship.side).sort((one, other) => remoteness(one) - remoteness(other));
}

/** Where a ship will be after so many impulses if it holds its course. */
export function deadReckoning(ship: Ship, impulses: number): Track {
  let { hex } = ship;
  const direction = turnFacing(ship.facing, ship.reverse ? 3 : 0);
  for (let moves = Math.round((ship.speed * impulses) / IMPULSES_PER_TURN); moves > 0; moves--)
    hex = neighbour(hex, direction);
  return { hex, facing: ship.facing, straight: 0, maySlip: true };
}

/** The drones that are after the ship, and those that its nearest enemy could launch this turn. */
export function dronesToExpect(battle: Battle, ship: Ship): number {
  const enemy = nearestEnemy(battle, ship);
  const racks = enemy
    ? workingMounts(battle, enemy, isDroneRack).filter(
        (rack) => shotsLeft(battle, enemy, rack) > 0 && weaponOf(enemy, rack.id).ammunition > 0,
      )
    : [];
  return racks.length + seekersAfter(battle, ship).filter(isDrone).length;
}

/** The ship as it would be with a point put by for each drone, to fire a phaser or work a tractor. */
export function withDefenceReserved(battle: Battle, ship: Ship): Ship {
  return { ...ship, energy: excess(ship.energy, energy(dronesToExpect(battle, ship))) };
}

/** Whether plasma is after the ship, or its nearest enemy could launch some this turn. */
export function facesPlasma(battle: Battle, ship: Ship): boolean {
  const enemy = nearestEnemy(battle, ship);
  const isArming =
    enemy &&
    workingMounts(battle, enemy, isPlasma).some(({ id }) => weaponOf(enemy, id).arming >= PLASMA_TURNS_TO_ARM - 1);
  return isArming || seekersAfter(battle, ship).some(isPlasmaTorpedo);
}

/** The boxes of the shield that fire from a bearing would strike. On a boundary, the ship picks the stronger. */
export function shieldFacing(ship: Ship, bearing: number): number {
  return Math.max(...sidesCrossed(bearing).map((side) => shieldStrength(ship, side)));
}
