import * as z from 'zod';
import { scenarioFields, sideFields, sidesSchema } from '#engine/scenario';
import { idSchema, nameSchema } from '#engine/schemas';
import { goalsSchema } from '#rules/shared/missions/scenario';
import { designFinder, limitSchema, unitFields } from '#rules/shared/scenario';
import { type Design, designSchema } from '../design';
import { HEADINGS, mapSchema } from '../map';
import { SHIPPED_DESIGNS, SHIPPED_MAP } from '../shipped';
import { GOALS } from '../state';
import { tablesSchema } from '../tables';

const points = z.int().min(0).max(9999).optional();

const unitSchema = z.strictObject({
  ...unitFields,
  /** In a campaign. */
  system: idSchema.optional(),
  /** A defender's suggested home grid or, with `start`, where any unit is. */
  grid: z.string().max(20).optional(),
  heading: z.enum(HEADINGS).optional(),
  aboard: idSchema.optional(),
  /** For small craft that start launched. With neither this nor `aboard`, they are fleet escorts. */
  mothership: idSchema.optional(),
  /** It waits to be called as a reinforcement. */
  reserve: z.boolean().optional(),
  patrol: z.boolean().optional(),
  /** What is left of every shield bank, the one that is up first. `shield` is that one alone. */
  banks: z.array(points.unwrap()).max(12).optional(),
  ...{ shield: points, armor: points, hull: points, systems: points },
});

export const scenarioShape = z.strictObject({
  ...scenarioFields,
  limit: limitSchema,
  /** What an attacker must do. */
  goal: z.enum(GOALS).default('space'),
  /** Two or more make it a campaign, whose `turnLimit` counts days. */
  systems: z
    .array(z.strictObject({ id: idSchema, name: nameSchema, holder: idSchema }))
    .max(9)
    .default([]),
  /** The length of a campaign's battles. */
  roundLimit: z.int().min(1).max(99).default(12),
  /** Opens a battle that is scanned and under way, at the attacker's turn. */
  start: z.strictObject({ round: z.int().min(1).max(999) }).optional(),
  map: mapSchema.default(SHIPPED_MAP),
  designs: z.array(designSchema).default([]),
  tables: tablesSchema.partial().default({}),
  houseRules: z.strictObject({ roundOnce: z.boolean().default(false) }).prefault({}),
  /** In a single battle: the attacker, the defender, then third parties. */
  sides: sidesSchema(
    z.strictObject({
      ...sideFields,
      units: z.array(unitSchema).min(1).max(100),
      goals: goalsSchema('grid', z.string().max(20)),
    }),
  ),
});

export type FlashpointScenario = z.output<typeof scenarioShape>;
export type UnitSpec = z.output<typeof unitSchema>;

export const designIn = designFinder(SHIPPED_DESIGNS);

export const pointsOf = ({ cost }: Design) => cost;
