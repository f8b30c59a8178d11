import * as z from 'zod';
import { nameSchema } from '#engine/schemas';
import { GUNS, MISSILE_KINDS } from './design';

export const PARTS = [
  'hull',
  'structure',
  'armour',
  'sensors',
  'drive',
  'jump',
  'plant',
  'fuel',
  'bridge',
  'hold',
  'turret',
  'bay',
] as const;
export type Part = (typeof PARTS)[number];

const dm = z.int().min(-12).max(12);
const dice = z.int().min(0).max(20);
/** One for each total of two dice. */
const locations = z.array(z.enum([...PARTS, 'crew'])).length(11);

export const tablesSchema = z.strictObject({
  /** Nearest first. The last one has no end. */
  bands: z
    .array(z.strictObject({ name: nameSchema, upTo: z.int().min(0).max(999), sensorDm: dm }))
    .min(1)
    .max(10),
  guns: z.record(
    z.enum(GUNS),
    z.strictObject({
      dice,
      /** One for each band that it reaches. */
      rangeDms: z.array(dm).min(1).max(10),
      isBeam: z.boolean().default(false),
      ignoresArmour: z.boolean().default(false),
    }),
  ),
  missiles: z.record(z.enum(MISSILE_KINDS), z.strictObject({ dice, dm })),
  mac: z
    .array(z.strictObject({ attacks: z.int().min(1).max(9999), dm, dice, points: z.int().min(0).max(20) }))
    .min(1)
    .max(20),
  /** The ratios that give DM 1, 2 and so on. */
  superiority: z.array(z.number().gt(1).max(999)).max(10),
  external: locations,
  internal: locations,
  smallCraft: locations,
});

export type Tables = z.output<typeof tablesSchema>;
