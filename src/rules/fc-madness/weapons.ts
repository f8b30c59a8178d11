import { entryOf } from '#support/lookup';

/** The id of a weapon's table. Besides the shipped ones, it may be that of an owner's phaser or heavy weapon. */
export type WeaponType = string;

/** Weapons of one family share their rules, and differ only in their figures in `Tables`. */
type Family = 'phaser' | 'heavy' | 'photon' | 'plasma' | 'launcher' | 'esg';

/** What no table says of a weapon. */
interface WeaponFacts {
  family: Family;
  /** As players call it. */
  name: string;
  /** What its magazine holds: drones, ADD rounds, or any mix of the two. */
  ammunition?: 'drones' | 'rounds' | 'mixed';
  /** Whether captains use it on ships, keep it for seekers, or do both. */
  role: 'attack' | 'defence' | 'both';
  /** Of the weapons that a hit could take, the one worth least is given up by default. */
  worth: number;
  /** How its direct fire is drawn. */
  look: 'beam' | 'bolt' | 'torpedo' | 'plasma' | 'flak' | 'ion' | 'flame' | 'psychic';
}

const PHASER = { family: 'phaser', role: 'attack', worth: 4, look: 'beam' } as const;
const HEAVY = { family: 'heavy', role: 'attack', worth: 5, look: 'bolt' } as const;
const PLASMA = { family: 'plasma', role: 'attack', look: 'plasma' } as const;
const LAUNCHER = { family: 'launcher', role: 'attack', worth: 3, look: 'flak' } as const;

/** Saves and unit files hold the keys. */
export const WEAPONS = {
  'ph-1': { ...PHASER, name: 'phaser-1' },
  'ph-2': { ...PHASER, name: 'phaser-2', worth: 2 },
  'ph-3': { ...PHASER, name: 'phaser-3', worth: 1, role: 'defence' },
  'ph-4': { ...PHASER, name: 'phaser-4', worth: 8 },
  'ph-g': { ...PHASER, name: 'phaser-G', role: 'both' },
  'plasma-r': { ...PLASMA, name: 'plasma-R', worth: 8 },
  'plasma-s': { ...PLASMA, name: 'plasma-S', worth: 7 },
  'plasma-g': { ...PLASMA, name: 'plasma-G', worth: 6 },
  'plasma-f': { ...PLASMA, name: 'plasma-F', worth: 5 },
  photon: { ...HEAVY, family: 'photon', name: 'photon', look: 'torpedo' },
  disruptor: { ...HEAVY, name: 'disruptor' },
  hellbore: { ...HEAVY, name: 'hellbore', worth: 6, look: 'psychic' },
  fusion: { ...HEAVY, name: 'fusion beam', look: 'flame' },
  ppd: { ...HEAVY, name: 'PPD', worth: 7, look: 'ion' },
  esg: { family: 'esg', name: 'ESG', role: 'both', worth: 4, look: 'ion' },
  rack: { ...LAUNCHER, name: 'drone rack', ammunition: 'drones' },
  add: { ...LAUNCHER, name: 'ADD', worth: 2, ammunition: 'rounds', role: 'defence' },
  'mixed-rack': { ...LAUNCHER, name: 'mixed rack', ammunition: 'mixed' },
} as const satisfies Record<WeaponType, WeaponFacts>;

export const PLASMA_TYPES = ['plasma-r', 'plasma-s', 'plasma-g', 'plasma-f'] as const;
export type PlasmaType = (typeof PLASMA_TYPES)[number];

/** fc-madness/plasma */
export const PLASMA_TURNS_TO_ARM = 3;

const PHASER_PREFIX = 'ph-';

/** An owner's weapon takes its name and family from its id. */
export function factsOf(type: WeaponType): WeaponFacts {
  const shipped = entryOf<WeaponFacts>(WEAPONS, type);
  if (shipped) return shipped;
  return type.startsWith(PHASER_PREFIX)
    ? { ...PHASER, name: `phaser-${type.slice(PHASER_PREFIX.length).toUpperCase()}` }
    : { ...HEAVY, name: type.replaceAll('-', ' ') };
}

export const isPhaser = (type: WeaponType) => type.startsWith(PHASER_PREFIX);
export const isPhoton = (type: WeaponType) => type === 'photon';
export const isDisruptor = (type: WeaponType) => type === 'disruptor';
export const isEsg = (type: WeaponType) => type === 'esg';
export const isPlasma = (type: WeaponType): type is PlasmaType => factsOf(type).family === 'plasma';
/** A weapon that takes ammunition. */
export const isLauncher = (type: WeaponType) => factsOf(type).family === 'launcher';
/** A weapon that is given a mode with the plot. */
export const isHeavy = (type: WeaponType) => !isPhaser(type) && !isLauncher(type) && !isEsg(type);
export const isAdd = (type: WeaponType) => factsOf(type).ammunition === 'rounds';
export const isMixedRack = (type: WeaponType) => factsOf(type).ammunition === 'mixed';
export const isDroneRack = (type: WeaponType) => isLauncher(type) && !isAdd(type);
/** Whether it launches a piece that homes on its target. */
export const isSeeking = (type: WeaponType): boolean => isDroneRack(type) || isPlasma(type);

/** fc-madness/phasers: what a larger phaser may fire as, to save energy. */
export const LOW_POWER_PHASER = 'ph-3';

/** fc-madness/plasma-modes: what each torpedo of a shotgun is. */
export const SHOTGUN_TORPEDO: PlasmaType = 'plasma-f';
