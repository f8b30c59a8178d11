import { DIE_FACES } from '#engine/dice';
import type { Odds } from '#engine/odds';
import { certainly, oddsOfDie, oddsOfEither, oddsOfTotal } from '#engine/odds';
import { clamp, sequence, sum } from '#support/lists';
import { entryOf } from '#support/lookup';
import type { FcRuleId } from '../catalogue/index';
import type { Energy } from '../energy';
import { NO_ENERGY, plus } from '../energy';
import type { Modifier, ShotResult } from '../events';
import type { Gun } from '../guns';
import { boostOf, gunOf } from '../guns';
import { plasmaWarhead } from '../seekers/payloads';
import type { Profile } from '../state';
import type { Tables } from '../tables';
import { bandOf } from '../tables';
import type { WeaponType } from '../weapons';
import { isPhaser, isPlasma } from '../weapons';

export const OVERLOAD_RANGE = 8;
const HIGHEST_FACE = 6;
const DAMAGE_PER_OVERLOAD_POINT = 2;
/** Stands for the dice of a shot that hits without a roll. */
export const UNROLLED = 0;

export const isPhaserProfile = ({ type }: Profile) => isPhaser(type);

const RULES: Record<WeaponType, FcRuleId> = {
  'ph-4': 'fc-madness/phaser-4',
  photon: 'fc-madness/photons',
  disruptor: 'fc-madness/disruptors',
  hellbore: 'fc-madness/hellbore',
  fusion: 'fc-madness/fusion',
  ppd: 'fc-madness/ppd',
  esg: 'fc-madness/esg',
};

export function ruleFor({ type, mode }: Profile): FcRuleId {
  if (mode === 'proximity') return 'fc-madness/proximity';
  if (isPlasma(type)) return 'fc-madness/plasma-modes';
  return entryOf(RULES, type) ?? (isPhaser(type) ? 'fc-madness/phasers' : 'fc-madness/own-weapons');
}

export function reachOf(tables: Tables, { type, mode, screens }: Profile): { shortest: number; longest: number } {
  if (screens) return { shortest: 0, longest: Number.POSITIVE_INFINITY };
  const gun = gunOf(tables, type);
  const isOverloaded = mode === 'overload' || mode === 'suicide';
  return {
    shortest: mode === 'proximity' ? OVERLOAD_RANGE + 1 : (boostOf(gun, mode)?.shortest ?? gun.shortest ?? 0),
    longest: Math.min(Math.max(...gun.bands), isOverloaded ? OVERLOAD_RANGE : Number.POSITIVE_INFINITY),
  };
}

export function reaches(tables: Tables, profile: Profile, range: number): boolean {
  if (isPlasma(profile.type) && profile.mode !== 'bolt') return false;
  const { shortest, longest } = reachOf(tables, profile);
  return range >= shortest && range <= longest;
}

/** Paid as it fires, on top of any arming. */
export function firingCost(tables: Tables, { type, mode, overload = NO_ENERGY }: Profile): Energy {
  const gun = gunOf(tables, type);
  return plus(gun.energy ?? NO_ENERGY, boostOf(gun, mode)?.energy ?? NO_ENERGY, overload);
}

/** fc-madness/ppd */
export function pulsesOf(tables: Tables, { type, mode }: Profile): number {
  const gun = gunOf(tables, type);
  return boostOf(gun, mode)?.pulses ?? gun.pulses ?? 1;
}

/** fc-madness/phasers, fc-madness/phaser-4, fc-madness/fusion: each point above 6 moves one column outward. */
export function cellRead({ bands }: Gun, range: number, roll: number): { row: number; column: number } {
  const band = bandOf(bands, range);
  return {
    row: clamp(roll, 1, HIGHEST_FACE) - 1,
    column: (band < 0 ? bands.length : band) + Math.max(0, roll - HIGHEST_FACE),
  };
}

/** fc-madness/photons, fc-madness/overload-pool, fc-madness/disruptors, fc-madness/plasma-modes */
function warhead(tables: Tables, { type, mode, overload = NO_ENERGY }: Profile, range: number): number {
  if (isPlasma(type)) return Math.floor(plasmaWarhead(tables, type, range) / 2);
  if (mode === 'proximity') return tables.photon.proximityDamage;
  const { bands, damage = [] } = gunOf(tables, type);
  return (damage[bandOf(bands, range)] ?? 0) + overload * DAMAGE_PER_OVERLOAD_POINT;
}

/** What one roll does. A cloak makes the `apparent` range longer, which spoils the aim but not a warhead. */
export function shotResult(
  tables: Tables,
  profile: Profile,
  range: number,
  modifiers: Modifier[],
  die: number,
  apparent = range,
): ShotResult {
  const gun = gunOf(tables, profile.type);
  const roll = die + sum(modifiers.map(({ amount }) => amount));
  const needed = gun.hit ? (gun.hit[bandOf(gun.bands, apparent)] ?? 0) : null;
  const { row, column } = cellRead(gun, apparent, roll);
  const isHit = needed !== null && needed > 0 && roll <= needed;
  const plain = isHit ? warhead(tables, profile, range) : (gun.damageByDie?.[row]?.[column] ?? 0);
  const damage = Math.floor(plain * (boostOf(gun, profile.mode)?.times ?? 1));
  return { range: apparent, die, modifiers, needed, damage };
}

/**
 * The odds of a whole shot: all its pulses, if the range stays as it is.
 * `damageOn` is what a roll does, and `landing` gives the odds of what a hit then comes to.
 */
export function oddsOfFire(
  tables: Tables,
  profile: Profile,
  damageOn: (roll: number) => number,
  landing?: (damage: number) => Odds,
): Odds {
  const [hasTwoDice, pulses] = [gunOf(tables, profile.type).dice === 2, pulsesOf(tables, profile)];
  if (!hasTwoDice && pulses === 1 && !landing) return oddsOfDie(damageOn);
  const rolls = hasTwoDice ? DIE_FACES.flatMap((one) => DIE_FACES.map((other) => one + other)) : DIE_FACES;
  const [damages, land] = [rolls.map(damageOn), landing ?? certainly];
  if (pulses === 1) return oddsOfEither(damages.map((damage) => [1 / rolls.length, land(damage)]));
  const lock = damages.filter((damage) => damage > 0).length / rolls.length;
  const pulse = land(damageOn(UNROLLED));
  return oddsOfEither(
    sequence(pulses + 1).map((misses) => [
      (1 - lock) ** misses * (misses < pulses ? lock : 1),
      oddsOfTotal(new Array<Odds>(pulses - misses).fill(pulse)),
    ]),
  );
}

/** With nothing to help or hinder it. */
export function plainOdds(tables: Tables, profile: Profile, range: number): Odds {
  return oddsOfFire(tables, profile, (roll) => shotResult(tables, profile, range, [], roll).damage);
}
