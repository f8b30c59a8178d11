import * as z from 'zod';
import { hasRepeats } from '../../engine/lists';
import { idSchema, nameSchema } from '../../engine/scenario';
import { ARC_NAMES } from './arcs';
import { energySchema } from './energy';
import { type Boxes, SYSTEMS } from './systems';
import { PHASER_TYPES, type PhaserType, TURN_CATEGORIES } from './tables';

const WEAPON_TYPES = [...PHASER_TYPES, 'photon', 'disruptor', 'rack', 'add'] as const;
export type WeaponType = (typeof WEAPON_TYPES)[number];

export const boxCount = z.int().min(0).max(999);

const arcsSchema = z
  .union([z.string(), z.literal(360)])
  .transform((text) => String(text).split('+'))
  .pipe(z.array(z.enum(ARC_NAMES)));

const mountSchema = z.strictObject({
  id: z.coerce.string().regex(/^[A-Z0-9]{1,3}$/, 'expected up to three capitals or digits'),
  type: z.enum(WEAPON_TYPES),
  arc: arcsSchema.default(['360']),
});

export const designSchema = z.strictObject({
  id: idSchema,
  name: nameSchema,
  /** With `hull`, picks the model on the map. */
  fleet: idSchema,
  hull: z.enum(['frigate', 'destroyer', 'cruiser', 'dreadnought', 'freighter', 'base']),
  points: z.int().min(1),
  sizeClass: z.int().min(1).max(5),
  moveCost: energySchema.refine((cost) => cost > 0, 'must be more than 0'),
  turnCategory: z.enum(TURN_CATEGORIES),
  damageControl: boxCount,
  /** How many drones it guides at once. */
  guidance: boxCount.default(6),
  shields: z.array(boxCount).length(6),
  armor: boxCount.default(0),
  boxes: z
    .partialRecord(z.enum(SYSTEMS), boxCount)
    .transform((given) => Object.fromEntries(SYSTEMS.map((system) => [system, given[system] ?? 0])) as Boxes),
  weapons: z.array(mountSchema).refine((mounts) => !hasRepeats(mounts.map(({ id }) => id)), 'two weapons share an id'),
});

export type Design = z.output<typeof designSchema>;
/** A weapon as the design has it. Its state in a battle is a `Weapon`. */
export type Mount = Design['weapons'][number];

export function isPhaser(type: WeaponType): type is PhaserType {
  return type.startsWith('ph-');
}

export function isHeavy(type: WeaponType): type is 'photon' | 'disruptor' {
  return type === 'photon' || type === 'disruptor';
}

export function isLauncher(type: WeaponType): type is 'rack' | 'add' {
  return type === 'rack' || type === 'add';
}

export const WEAPON_NAMES: Record<WeaponType, string> = {
  'ph-1': 'phaser-1',
  'ph-2': 'phaser-2',
  'ph-3': 'phaser-3',
  'ph-g': 'phaser-G',
  photon: 'photon',
  disruptor: 'disruptor',
  rack: 'drone rack',
  add: 'ADD',
};

export function mountName({ type, id }: Mount): string {
  return `${WEAPON_NAMES[type]} ${isPhaser(type) ? '#' : ''}${id}`;
}
