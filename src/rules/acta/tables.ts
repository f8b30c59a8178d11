import * as z from 'zod';
import { fleetSchema, idSchema, nameSchema } from '#engine/schemas';
import { sequence } from '#support/lists';

export const LOCATIONS = ['impulse', 'dilithium', 'weapons', 'crew', 'shields'] as const;
export type Location = (typeof LOCATIONS)[number];
export const TOP_LEVEL = 6;

export const upTo = (most: number) => z.int().min(0).max(most);
const flag = z.boolean().default(false);
const amount = z.literal([...sequence(13), 'd3', 'd6', '2d6'] as const);
export type Amount = z.output<typeof amount>;

const weaponSchema = z.strictObject({
  name: nameSchema,
  /** acta/weapon-system. The rules single out `phaser`, `drone` and `plasma`. */
  type: idSchema,
  range: z.int().min(1).max(100),
  accurate: upTo(4).default(0),
  devastating: upTo(5).default(0),
  killZone: upTo(100).default(0),
  multihit: z.literal([...sequence(12, 1), 'd6'] as const).default(1),
  precise: flag,
  weak: flag,
  reload: flag,
  seeking: flag,
  bleeds: flag,
  overloads: flag,
  /** A drone rack that can also work as an ADD. */
  combined: flag,
});
export type Weapon = z.output<typeof weaponSchema>;

const mark = z.boolean().optional();
const levelSchema = z.strictObject({
  damage: amount,
  marines: amount.optional(),
  loses: z.enum(['trait', 'line', 'shields']).optional(),
  speed: upTo(30).optional(),
  /** These three are taken off: the roll to hit, the damage-control roll and the shields' maximum. */
  toHit: upTo(5).optional(),
  toRepair: upTo(5).optional(),
  shields: upTo(200).optional(),
  escalates: mark,
  /** Threatens the Dilithium Chamber in each End Phase. */
  strains: mark,
  adrift: mark,
  drained: mark,
  explodes: mark,
  silenced: mark,
  noActions: mark,
  noAllPower: mark,
  noShields: mark,
  noWarp: mark,
});
export type CriticalLevel = z.output<typeof levelSchema>;

const keyed = <Row extends z.ZodType>(row: Row, key: z.ZodString = idSchema) =>
  z.record(key, row).refine((rows) => Object.keys(rows).length <= 60, 'expected at most 60 entries');

export const tablesSchema = z.strictObject({
  /** Any fleet may take the ships of one that is `forHire`. */
  fleets: keyed(z.strictObject({ name: nameSchema, initiative: z.int().min(-5).max(5), forHire: flag }), fleetSchema),
  weapons: keyed(weaponSchema),
  energyBleed: z.array(z.strictObject({ beyond: upTo(100), dice: upTo(20) })).max(6),
  hull: z.strictObject({ bulkhead: upTo(5), armouredBulkhead: upTo(5), critical: z.int().min(2).max(8) }),
  locations: z.array(z.enum(LOCATIONS)).length(6),
  criticals: z.record(z.enum(LOCATIONS), z.array(levelSchema).length(TOP_LEVEL)),
  wrecks: z.strictObject({ destroyed: upTo(99), burning: upTo(99), exploded: upTo(99) }),
});
export type Tables = z.output<typeof tablesSchema>;
