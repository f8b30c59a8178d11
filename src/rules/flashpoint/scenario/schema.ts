import * as z from 'zod';
import { scenarioFields, sideFields, sidesSchema } from '#engine/scenario';
import { idSchema, nameSchema } from '#engine/schemas';
import { goalsSchema } from '#rules/shared/missions/scenario';
import { designFinder, limitSchema, recordFields, turnSchema, unitFields } from '#rules/shared/scenario';
import { type Design, designSchema } from '../design';
import { HEADINGS, mapSchema } from '../map';
import { SHIPPED_DESIGNS, SHIPPED_MAP } from '../shipped';
import { GOALS } from '../state';
import { tablesSchema } from '../tables';

const points = z.int().min(0).max(9999).optional();

const flag = z.boolean().optional();
const capturedFrom = idSchema.optional();

/** What a unit may say in a battle or a campaign that is under way. */
export const underWayFields = {
  /** What it has left, if it is not in the battle or this is the first round. */
  ap: points,
  /** Each lasts until it is repaired in full. */
  ...{ critical: flag, disabled: flag },
  warheadsSpent: flag,
  /** It is in hyperspace until this round. */
  due: turnSchema.optional(),
  /** A defensive reinforcement, which acts last. */
  relief: flag,
  interdicting: flag,
  /** The patrol that it is in a dogfight with. */
  engaging: idSchema.optional(),
  towedBy: idSchema.optional(),
  /** The enemy ship that infantry have boarded. */
  boarding: idSchema.optional(),
  /** The strength left to a crew that has had to fight. */
  crew: points,
  /** A garrison that the enemy has found. */
  scanned: flag,
  capturedFrom,
};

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
  ...underWayFields,
});

export const scenarioShape = z.strictObject({
  ...scenarioFields,
  limit: limitSchema,
  /** What an attacker must do. */
  goal: z.enum(GOALS).default('space'),
  /** Two or more make it a campaign, whose `turnLimit` counts days. */
  systems: z
    .array(
      z.strictObject({ id: idSchema, name: nameSchema, holder: idSchema, intruders: z.array(idSchema).default([]) }),
    )
    .max(9)
    .default([]),
  /** The length of a campaign's battles. */
  roundLimit: z.int().min(1).max(99).default(12),
  /** Opens a battle that is scanned and under way, at the attacker's turn. */
  start: z.strictObject({ round: turnSchema, contested: z.boolean().default(true) }).optional(),
  /** The day at whose dawn a campaign opens. */
  day: turnSchema.default(1),
  map: mapSchema.default(SHIPPED_MAP),
  designs: z.array(designSchema).default([]),
  tables: tablesSchema.partial().default({}),
  houseRules: z.strictObject({ roundOnce: z.boolean().default(false) }).prefault({}),
  /** In a single battle: the attacker, the defender, then third parties. */
  sides: sidesSchema(
    z.strictObject({
      ...sideFields,
      units: z.array(unitSchema).max(100),
      goals: goalsSchema('grid', z.string().max(20)),
      ...recordFields(['lost', 'withdrawn'], { capturedFrom }),
      conceded: flag,
      /** The rounds in a row that it has ended with nothing outside deep space. */
      idleRounds: points,
    }),
  ),
});

export type FlashpointScenario = z.output<typeof scenarioShape>;
export type UnitSpec = z.output<typeof unitSchema>;

export const designIn = designFinder(SHIPPED_DESIGNS);

export const pointsOf = ({ cost }: Design) => cost;
