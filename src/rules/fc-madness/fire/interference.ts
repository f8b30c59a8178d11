import { DIE_FACES } from '#engine/dice';
import { expectation } from '#engine/odds';
import { range } from '#geometry/hex';
import { groupBy, sum, unique } from '#support/lists';
import { required } from '#support/lookup';
import { findShip, pieceOf, shipOf } from '../battle';
import { now } from '../impulse-chart';
import type { Battle, DeclaredShot, PieceId, Profile, Seeker, Ship, ShipId, WeaponId } from '../state';
import type { Tables } from '../tables';
import { isEsg, isHeavy } from '../weapons';
import { oddsOfShot } from './aim';
import { isPhaserProfile, shotResult } from './direct-fire';

const IMPULSES_LINGERING = 4;

/** An ESG is not aimed, so it neither causes interference nor suffers it. */
export const isAimed = ({ profile }: DeclaredShot) => !isEsg(profile.type);

/** fc-madness/effective-range */
export function isEffective(tables: Tables, profile: Profile, hexes: number): boolean {
  if (!isPhaserProfile(profile)) return isHeavy(profile.type);
  return sum(DIE_FACES.map((die) => shotResult(tables, profile, hexes, [], die).damage)) >= DIE_FACES.length;
}

function effectiveWeapons(battle: Battle, shots: readonly DeclaredShot[]): number {
  const effective = shots.filter(({ ship, target, profile }) =>
    isEffective(battle.tables, profile, range(shipOf(battle, ship).hex, pieceOf(battle, target).hex)),
  );
  return unique(effective.map(({ ship, weapon }) => `${ship} ${weapon}`)).length;
}

export const lingeringFire = (battle: Battle) =>
  battle.interference.filter(({ at }) => now(battle) - at <= IMPULSES_LINGERING);

/** fc-madness/interference, fc-madness/interference-scope: left by earlier fire, whoever's it was. */
export function lingeringInterference(battle: Battle, target: PieceId): number {
  return sum(
    lingeringFire(battle)
      .filter((fire) => fire.target === target)
      .map(({ weapons }) => weapons),
  );
}

/** fc-madness/interference-simultaneous: a ship ignores one other attacker, and none would choose any but the worst. */
export function interferenceOn(battle: Battle, ship: ShipId, target: PieceId): number {
  if (!battle.houseRules.interference || !findShip(battle, target)) return 0;
  const others = battle.declared.filter((shot) => shot.target === target && shot.ship !== ship);
  const counts = groupBy(others, (shot) => shot.ship).map((shots) => effectiveWeapons(battle, shots));
  return lingeringInterference(battle, target) + sum(counts) - Math.max(0, ...counts);
}

export function shotsAt(battle: Battle, ship: ShipId, target: PieceId): DeclaredShot[] {
  return battle.declared.filter((shot) => shot.ship === ship && shot.target === target && isAimed(shot));
}

/** One shot for each weapon, since a phaser-G counts once however often it fires. */
export function onePerWeapon<Fired extends { weapon: WeaponId }>(shots: readonly Fired[]): Fired[] {
  return shots.filter(({ weapon }, index) => shots.findIndex((shot) => shot.weapon === weapon) === index);
}

export function weaponsAt(battle: Battle, ship: ShipId, target: PieceId): DeclaredShot[] {
  return onePerWeapon(shotsAt(battle, ship, target));
}

/** The penalty on each shot: spread evenly over the weapons, with the odd ones on those `chosen` by their places. */
export function spreadPenalties(
  penalties: number,
  shots: readonly { weapon: WeaponId }[],
  chosen: readonly number[],
): number[] {
  const weapons = unique(shots.map(({ weapon }) => weapon));
  return shots.map(
    ({ weapon }) => Math.floor(penalties / weapons.length) + Number(chosen.includes(weapons.indexOf(weapon))),
  );
}

/** The weapons that would lose least by the odd penalties. */
export function cheapestToPenalise(
  battle: Battle,
  ship: Ship,
  target: Ship | Seeker,
  profiles: readonly Profile[],
  penalties: number,
): number[] {
  const odd = profiles.length > 0 ? penalties % profiles.length : 0;
  if (odd === 0) return [];
  const even = Math.floor(penalties / profiles.length);
  const mean = (profile: Profile, penalty: number) => expectation(oddsOfShot(battle, ship, target, profile, penalty));
  return profiles
    .map((profile, index) => ({ index, loss: mean(profile, even) - mean(profile, even + 1) }))
    .sort((one, other) => one.loss - other.loss)
    .slice(0, odd)
    .map(({ index }) => index);
}

/** What still lingers, with what the declared fire adds. */
export function interferenceAfterFire(battle: Battle): Battle['interference'] {
  const atShips = battle.houseRules.interference
    ? battle.declared.filter(({ target }) => findShip(battle, target))
    : [];
  const fresh = groupBy(atShips, ({ target }) => target).map((shots) => ({
    target: required(shots[0], 'shot').target,
    weapons: effectiveWeapons(battle, shots),
    at: now(battle),
  }));
  return [...lingeringFire(battle), ...fresh];
}
