import { sum } from '#support/lists';
import type { FcRuleId } from '../catalogue';
import { type Energy, NO_ENERGY, times } from '../energy';
import type { Modifier, ShotResult } from '../events';
import { plasmaWarhead } from '../seekers/payloads';
import type { Profile } from '../state';
import { bandOf, type Tables } from '../tables';
import { isDisruptor, isHeavy, isPhoton, isPlasma, type PhaserType } from '../weapons';

export const OVERLOAD_RANGE = 8;
const HIGHEST_FACE = 6;
const DAMAGE_PER_OVERLOAD_POINT = 2;

export function isPhaserProfile(profile: Profile): profile is { type: PhaserType } {
  return !isHeavy(profile.type);
}

export function isPhotonProfile(profile: Profile): profile is Extract<Profile, { overload: Energy }> {
  return isPhoton(profile.type);
}

export function ruleFor(profile: Profile): FcRuleId {
  if (isPhaserProfile(profile)) return 'fc-madness/phasers';
  if (isDisruptor(profile.type)) return 'fc-madness/disruptors';
  if (isPlasma(profile.type)) return 'fc-madness/plasma-modes';
  return profile.mode === 'proximity' ? 'fc-madness/proximity' : 'fc-madness/photons';
}

function hitTable(tables: Tables, type: Exclude<Profile['type'], PhaserType>): { bands: number[]; hit: number[] } {
  return isPlasma(type) ? tables.bolt : tables[type];
}

export function bandsOf(tables: Tables, profile: Profile): number[] {
  return (isPhaserProfile(profile) ? tables.phasers[profile.type] : hitTable(tables, profile.type)).bands;
}

export function reachOf(tables: Tables, profile: Profile): { shortest: number; longest: number } {
  const bands = bandsOf(tables, profile);
  const mode = isPhaserProfile(profile) ? 'standard' : profile.mode;
  return {
    shortest: mode === 'proximity' ? OVERLOAD_RANGE + 1 : 0,
    longest: mode === 'overload' ? OVERLOAD_RANGE : Math.max(...bands),
  };
}

export function reaches(tables: Tables, profile: Profile, range: number): boolean {
  if (!isPhaserProfile(profile) && isPlasma(profile.type) && profile.mode !== 'bolt') return false;
  const { shortest, longest } = reachOf(tables, profile);
  return range >= shortest && range <= longest;
}

/** Paid as it fires. A photon's arming is already paid; only its overload is due. */
export function firingCost(tables: Tables, profile: Profile): Energy {
  if (isPhaserProfile(profile)) return tables.phasers[profile.type].energy;
  if (isPhotonProfile(profile)) return profile.overload;
  if (isPlasma(profile.type)) return NO_ENERGY;
  return times(tables.disruptor.energy, profile.mode === 'overload' ? 2 : 1);
}

/** fc-madness/phasers: each point above 6 moves one column outward. */
function phaserDamage(tables: Tables, type: PhaserType, range: number, roll: number): number {
  const { bands, damage } = tables.phasers[type];
  if (bandOf(bands, range) < 0) return 0;
  const row = Math.min(HIGHEST_FACE, Math.max(1, roll));
  return damage[row - 1]?.[bandOf(bands, range) + Math.max(0, roll - HIGHEST_FACE)] ?? 0;
}

/** fc-madness/photons, fc-madness/overload-pool, fc-madness/disruptors, fc-madness/plasma-modes */
function warhead(tables: Tables, profile: Exclude<Profile, { type: PhaserType }>, range: number): number {
  if (isPlasma(profile.type)) return Math.floor(plasmaWarhead(tables, profile.type, range) / 2);
  if (!isPhotonProfile(profile)) {
    const { bands, damage } = tables.disruptor;
    return (damage[bandOf(bands, range)] ?? 0) * (profile.mode === 'overload' ? 2 : 1);
  }
  if (profile.mode === 'proximity') return tables.photon.proximityDamage;
  return tables.photon.damage + profile.overload * DAMAGE_PER_OVERLOAD_POINT;
}

/** What one die does. A cloak makes the `apparent` range longer, which spoils the aim but not a warhead. */
export function shotResult(
  tables: Tables,
  profile: Profile,
  range: number,
  modifiers: Modifier[],
  die: number,
  apparent = range,
): ShotResult {
  const roll = die + sum(modifiers.map(({ amount }) => amount));
  if (isPhaserProfile(profile)) {
    return {
      range: apparent,
      die,
      modifiers,
      needed: null,
      damage: phaserDamage(tables, profile.type, apparent, roll),
    };
  }
  const { bands, hit } = hitTable(tables, profile.type);
  const needed = hit[bandOf(bands, apparent)] ?? 0;
  return {
    range: apparent,
    die,
    modifiers,
    needed,
    damage: needed > 0 && roll <= needed ? warhead(tables, profile, range) : 0,
  };
}
