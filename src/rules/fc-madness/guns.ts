import { entryOf, getOrCreate, required } from '#support/lookup';
import type { Mount } from './design';
import type { Energy } from './energy';
import type { FiringMode } from './state';
import type { HeavyTable, Tables } from './tables';
import type { WeaponType } from './weapons';
import { isDisruptor, isEsg, isLauncher, isPhaser, isPhoton, isPlasma, LOW_POWER_PHASER } from './weapons';

/** The figures of any weapon's direct fire and arming, in the form in which an owner writes a heavy weapon's. */
export type Gun = HeavyTable;

function gunFrom(tables: Tables, type: WeaponType): Gun | undefined {
  if (isPhaser(type)) {
    const { damage, ...phaser } = entryOf(tables.phasers, type) ?? {};
    return 'bands' in phaser ? { ...phaser, damageByDie: damage } : undefined;
  }
  if (isPhoton(type)) {
    const { bands, hit, damage, armingEnergy, holdingEnergy: holding } = tables.photon;
    return { bands, hit, damage: bands.map(() => damage), arming: [armingEnergy, armingEnergy], holding };
  }
  if (isDisruptor(type)) return { ...tables.disruptor, overload: { energy: tables.disruptor.energy, times: 2 } };
  if (isPlasma(type)) {
    const { arming, holding } = tables.plasma.types[type];
    return { ...tables.bolt, arming, holding: holding ?? undefined };
  }
  if (isEsg(type)) return { bands: [1], lostTo: 'drone' };
  return isLauncher(type) ? { bands: [], lostTo: 'drone' } : entryOf(tables.heavyWeapons, type);
}

export const hasTable = (tables: Tables, type: WeaponType) => gunFrom(tables, type) !== undefined;

const KNOWN = new WeakMap<Tables, Map<WeaponType, Gun>>();

export function gunOf(tables: Tables, type: WeaponType): Gun {
  const guns = getOrCreate(KNOWN, tables, () => new Map<WeaponType, Gun>());
  return getOrCreate(guns, type, () => required(gunFrom(tables, type), `table of the weapon "${type}"`));
}

/** The ids of the phasers and heavy weapons that are fired rather than launched. */
export function gunTypes({ phasers, heavyWeapons }: Tables): WeaponType[] {
  return [...Object.keys(phasers), 'photon', 'disruptor', ...Object.keys(heavyWeapons)];
}

/** What each turn of arming costs. A fighter's weapons are loaded aboard. */
export function armingCosts(tables: Tables, { type, charges }: Mount): readonly Energy[] {
  return (charges === undefined && gunOf(tables, type).arming) || [];
}

/** 0 for a weapon that is paid for as it fires, or that takes ammunition. */
export const turnsToArm = (tables: Tables, mount: Mount): number => armingCosts(tables, mount).length;

/** What a mode changes, for a weapon that does not draw on the photons' pool. */
export function boostOf(gun: Gun, mode: FiringMode | undefined): Gun['overload'] {
  return mode === 'overload' || mode === 'suicide' ? gun[mode] : undefined;
}

/** fc-madness/phasers */
export function hasLowPower(tables: Tables, type: WeaponType): boolean {
  return isPhaser(type) && (gunOf(tables, type).energy ?? 0) > (gunOf(tables, LOW_POWER_PHASER).energy ?? 0);
}
