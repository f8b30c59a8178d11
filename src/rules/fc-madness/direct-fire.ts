import { sum } from '../../engine/lists';
import { type Odds, oddsOfDie } from '../../engine/odds';
import { isShip } from './battle';
import type { FcRuleId } from './catalogue';
import { isHeavy } from './design';
import { type Energy, times } from './energy';
import type { Modifier, ShotResult } from './events';
import type { Piece, Profile } from './state';
import { bandOf, type PhaserType, type Tables } from './tables';

export const OVERLOAD_RANGE = 8;
const HIGHEST_FACE = 6;
const DAMAGE_PER_OVERLOAD_POINT = 2;

const PROXIMITY: Modifier = { rule: 'fc-madness/proximity', reason: 'proximity fuse', amount: -2 };
const SMALL_TARGET: Modifier = { rule: 'fc-madness/drones', reason: 'heavy weapon at a drone', amount: 2 };

export function isPhaserProfile(profile: Profile): profile is { type: PhaserType } {
  return !isHeavy(profile.type);
}

export function ruleFor(profile: Profile): FcRuleId {
  if (isPhaserProfile(profile)) return 'fc-madness/phasers';
  if (profile.type === 'disruptor') return 'fc-madness/disruptors';
  return profile.mode === 'proximity' ? 'fc-madness/proximity' : 'fc-madness/photons';
}

export function reachOf(tables: Tables, profile: Profile): { shortest: number; longest: number } {
  const { bands } = isPhaserProfile(profile) ? tables.phasers[profile.type] : tables[profile.type];
  const mode = isPhaserProfile(profile) ? 'standard' : profile.mode;
  return {
    shortest: mode === 'proximity' ? OVERLOAD_RANGE + 1 : 0,
    longest: mode === 'overload' ? OVERLOAD_RANGE : Math.max(...bands),
  };
}

export function reaches(tables: Tables, profile: Profile, range: number): boolean {
  const { shortest, longest } = reachOf(tables, profile);
  return range >= shortest && range <= longest;
}

/** Paid at the moment of firing. A photon's arming is already paid; only its overload is due. */
export function firingCost(tables: Tables, profile: Profile): Energy {
  if (isPhaserProfile(profile)) return tables.phasers[profile.type].energy;
  if (profile.type === 'photon') return profile.overload;
  return times(tables.disruptor.energy, profile.mode === 'overload' ? 2 : 1);
}

export function modifiersFor(profile: Profile, target: Piece): Modifier[] {
  if (isPhaserProfile(profile)) return [];
  return [...(profile.mode === 'proximity' ? [PROXIMITY] : []), ...(isShip(target) ? [] : [SMALL_TARGET])];
}

/** fc-madness/phasers: each point above 6 moves one column outward. */
function phaserDamage(tables: Tables, type: PhaserType, range: number, roll: number): number {
  const { bands, damage } = tables.phasers[type];
  const row = Math.min(HIGHEST_FACE, Math.max(1, roll));
  return damage[row - 1]?.[bandOf(bands, range) + Math.max(0, roll - HIGHEST_FACE)] ?? 0;
}

/** fc-madness/photons, fc-madness/overload-pool, fc-madness/disruptors */
function warhead(tables: Tables, profile: Exclude<Profile, { type: PhaserType }>, band: number): number {
  if (profile.type === 'disruptor') return (tables.disruptor.damage[band] ?? 0) * (profile.mode === 'overload' ? 2 : 1);
  if (profile.mode === 'proximity') return tables.photon.proximityDamage;
  return tables.photon.damage + profile.overload * DAMAGE_PER_OVERLOAD_POINT;
}

/** What one die does. Both the roll and the odds shown before it come from here. */
export function shotResult(
  tables: Tables,
  profile: Profile,
  range: number,
  modifiers: Modifier[],
  die: number,
): ShotResult {
  const roll = die + sum(modifiers.map(({ amount }) => amount));
  if (isPhaserProfile(profile)) {
    return { range, die, modifiers, needed: null, damage: phaserDamage(tables, profile.type, range, roll) };
  }
  const { bands, hit } = tables[profile.type];
  const band = bandOf(bands, range);
  const needed = hit[band] ?? 0;
  return { range, die, modifiers, needed, damage: roll <= needed ? warhead(tables, profile, band) : 0 };
}

export function shotOdds(tables: Tables, profile: Profile, range: number, target: Piece): Odds {
  const modifiers = modifiersFor(profile, target);
  return oddsOfDie((die) => shotResult(tables, profile, range, modifiers, die).damage);
}
