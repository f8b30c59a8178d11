import * as z from 'zod';
import { fleetSchema, idSchema, nameSchema } from '#engine/schemas';
import { energySchema, storedEnergy } from './energy';
import { mountSchema, mountsSchema, storedMountSchema } from './mounts';
import { type Boxes, SYSTEMS } from './systems';
import { TURN_CATEGORIES } from './tables';
import { factsOf, isPhaser } from './weapons';

export const boxCount = z.int().min(0).max(999);

export const designSchema = z.strictObject({
  id: idSchema,
  name: nameSchema,
  /** With `hull`, picks the model on the map. */
  fleet: fleetSchema,
  hull: z.enum(['frigate', 'destroyer', 'cruiser', 'dreadnought', 'freighter', 'base', 'shuttle']),
  /** A ship with a flag bridge is a command ship even without this. */
  command: z.boolean().default(false),
  auxiliary: z.boolean().default(false),
  points: z.int().min(1),
  sizeClass: z.int().min(1).max(5),
  moveCost: energySchema.refine((cost) => cost > 0, 'must be more than 0'),
  turnCategory: z.enum(TURN_CATEGORIES),
  damageControl: boxCount,
  /** The lowest die on which a high energy turn fails. */
  breakdown: z.int().min(1).max(6).nullable().default(null),
  marines: boxCount.default(0),
  /** What its cloak costs for a turn. */
  cloak: energySchema.nullable().default(null),
  /** How many drones it guides at once. */
  guidance: boxCount.default(6),
  stealth: z.boolean().default(false),
  engineDoubling: z.boolean().default(false),
  /** The type of each that it carries, in place of a shuttle. */
  fighters: z.array(idSchema).max(99).default([]),
  shields: z.array(boxCount).length(6),
  armor: boxCount.default(0),
  boxes: z
    .partialRecord(z.enum(SYSTEMS), boxCount)
    .transform((given) => Object.fromEntries(SYSTEMS.map((system) => [system, given[system] ?? 0])) as Boxes),
  weapons: mountsSchema(mountSchema),
});

const { shape } = designSchema;

/** A design as a battle holds it, with everything that its author could abbreviate or leave out written in full. */
export const storedDesignSchema = designSchema.extend({
  command: shape.command.unwrap(),
  auxiliary: shape.auxiliary.unwrap(),
  moveCost: storedEnergy.refine((cost) => cost > 0, 'must be more than 0'),
  breakdown: shape.breakdown.unwrap(),
  marines: boxCount,
  cloak: storedEnergy.nullable(),
  guidance: boxCount,
  stealth: z.boolean(),
  engineDoubling: z.boolean(),
  fighters: z.array(z.string()),
  armor: boxCount,
  boxes: z.record(z.enum(SYSTEMS), boxCount),
  weapons: z.array(storedMountSchema),
});

export type Design = z.output<typeof storedDesignSchema>;
/** A weapon as the design has it. Its state in a battle is a `Weapon`. */
export type Mount = Design['weapons'][number];

export function mountName({ type, id }: Mount): string {
  return `${factsOf(type).name} ${isPhaser(type) ? '#' : ''}${id}`;
}
