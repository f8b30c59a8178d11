/** Weapons of one family share their rules, and differ only in this table and in their figures in `Tables`. */
type Family = 'phaser' | 'photon' | 'disruptor' | 'plasma' | 'launcher';

interface WeaponFacts {
  family: Family;
  /** As players call it. */
  name: string;
  /** 0 for a weapon that is paid for as it fires, or that takes ammunition. */
  turnsToArm: number;
  /** Whether it launches a piece that homes on its target. */
  seeks: boolean;
  /** What its magazine holds: drones, ADD rounds, or any mix of the two. */
  ammunition: 'drones' | 'rounds' | 'mixed' | null;
  /** The smaller type that it may fire as, to save energy. */
  lowPowerAs: string | null;
  /** Whether it is built to fire several times a turn. */
  isRapid: boolean;
  /** Whether captains use it on ships, keep it for seekers, or do both. */
  role: 'attack' | 'defence' | 'both';
  /** Of the weapons that a hit could take, the one worth least is given up by default. */
  worth: number;
  /** How its direct fire is drawn. */
  look: 'beam' | 'bolt' | 'torpedo' | 'plasma' | 'flak';
}

const USUAL = {
  turnsToArm: 0,
  seeks: false,
  ammunition: null,
  lowPowerAs: null,
  isRapid: false,
  role: 'attack',
} as const;
const PHASER = { ...USUAL, family: 'phaser', look: 'beam' } as const;
const PLASMA = { ...USUAL, family: 'plasma', turnsToArm: 3, seeks: true, look: 'plasma' } as const;
const LAUNCHER = { ...USUAL, family: 'launcher', look: 'flak' } as const;

/** Saves and unit files hold the keys. fc-madness/photons and fc-madness/plasma give the turns to arm. */
export const WEAPONS = {
  'ph-1': { ...PHASER, name: 'phaser-1', worth: 4, lowPowerAs: 'ph-3' },
  'ph-2': { ...PHASER, name: 'phaser-2', worth: 2, lowPowerAs: 'ph-3' },
  'ph-3': { ...PHASER, name: 'phaser-3', worth: 1, role: 'defence' },
  'ph-g': { ...PHASER, name: 'phaser-G', worth: 4, role: 'both', isRapid: true },
  'plasma-r': { ...PLASMA, name: 'plasma-R', worth: 8 },
  'plasma-s': { ...PLASMA, name: 'plasma-S', worth: 7 },
  'plasma-g': { ...PLASMA, name: 'plasma-G', worth: 6 },
  'plasma-f': { ...PLASMA, name: 'plasma-F', worth: 5 },
  photon: { ...USUAL, family: 'photon', name: 'photon', worth: 5, turnsToArm: 2, look: 'torpedo' },
  disruptor: { ...USUAL, family: 'disruptor', name: 'disruptor', worth: 5, look: 'bolt' },
  rack: { ...LAUNCHER, name: 'drone rack', worth: 3, ammunition: 'drones', seeks: true },
  add: { ...LAUNCHER, name: 'ADD', worth: 2, ammunition: 'rounds', role: 'defence' },
  'mixed-rack': { ...LAUNCHER, name: 'mixed rack', worth: 3, ammunition: 'mixed', seeks: true },
} as const satisfies Record<string, WeaponFacts>;

export type WeaponType = keyof typeof WEAPONS;
export const WEAPON_TYPES = Object.keys(WEAPONS) as WeaponType[];

type TypeIn<Wanted extends Family> = {
  [Type in WeaponType]: (typeof WEAPONS)[Type]['family'] extends Wanted ? Type : never;
}[WeaponType];
export type PhaserType = TypeIn<'phaser'>;
export type PlasmaType = TypeIn<'plasma'>;

function makeFamilyTest<Wanted extends Family>(...families: Wanted[]) {
  return (type: WeaponType): type is TypeIn<Wanted> => families.some((family) => family === WEAPONS[type].family);
}

export const isPhaser = makeFamilyTest('phaser');
export const isPhoton = makeFamilyTest('photon');
export const isDisruptor = makeFamilyTest('disruptor');
export const isPlasma = makeFamilyTest('plasma');
export const isHeavy = makeFamilyTest('photon', 'disruptor', 'plasma');
/** A weapon that takes ammunition. */
export const isLauncher = makeFamilyTest('launcher');

export const isSeeking = (type: WeaponType): boolean => WEAPONS[type].seeks;
export const isDroneRack = (type: WeaponType): boolean => isLauncher(type) && isSeeking(type);
export const isAdd = (type: WeaponType): boolean => WEAPONS[type].ammunition === 'rounds';
export const isMixedRack = (type: WeaponType): boolean => WEAPONS[type].ammunition === 'mixed';
export const turnsToArm = (type: WeaponType): number => WEAPONS[type].turnsToArm;

export const PHASER_TYPES = WEAPON_TYPES.filter(isPhaser);
export const PLASMA_TYPES = WEAPON_TYPES.filter(isPlasma);

/** fc-madness/plasma-modes: what each torpedo of a shotgun is. */
export const SHOTGUN_TORPEDO: PlasmaType = 'plasma-f';
