import * as z from 'zod';
import { hasRepeats } from '#support/lists';
import type { GameTypes, OpenState, Position, RuleId } from './contract';
import { idSchema, nameSchema } from './schemas';

export const SCENARIO_FORMAT = 1;

export const MOST_SIDES = 6;
export const MOST_SEATS = 12;
export const MOST_TURNS = 999;

export const LONGEST_SUMMARY = 2000;

export const LARGEST_SEED = 2 ** 31 - 1;

/** What every scenario says, whatever its game. A ruleset's own schema spreads these fields. */
export const scenarioFields = {
  format: z.literal(SCENARIO_FORMAT).default(SCENARIO_FORMAT),
  id: idSchema,
  ruleset: z.string(),
  title: nameSchema,
  summary: z.string().max(LONGEST_SUMMARY).default(''),
  turnLimit: z.int().min(1).max(MOST_TURNS),
  /** Faces that the first dice will show. */
  dice: z.array(z.int().min(1).max(6)).default([]),
};

/** Without `seats`, a side has one seat with its own id and name. */
export const sideFields = {
  id: idSchema,
  name: nameSchema,
  seats: z
    .array(z.strictObject({ id: idSchema, name: nameSchema }))
    .min(1)
    .optional(),
};

export type SideSpec = z.output<z.ZodObject<typeof sideFields>>;

export type Scenario = z.output<z.ZodObject<typeof scenarioFields>> & {
  sides: SideSpec[];
  houseRules: Record<string, boolean>;
};

/** A house rule that players may switch at set-up. */
interface HouseRuleSwitch {
  key: string;
  rule: RuleId;
  /** It shapes the set-up, so not even a referee can switch it later. */
  setUpOnly?: boolean;
}

/** Several choices of the set-up page, made at once. */
export interface Preset {
  title: string;
  hint: string;
  openHands: boolean;
  houseRules: Record<string, boolean>;
}

export interface ScenarioReader<T extends GameTypes = GameTypes, S extends Scenario = Scenario> {
  /** Checks everything, references included, so that `setUp` cannot fail on what it has passed. */
  schema: z.ZodType<S>;
  switches: readonly HouseRuleSwitch[];
  presets?: readonly Preset[];
  setUp(scenario: S): Position<T>;
}

export function rosterOf(specs: readonly SideSpec[]): Omit<OpenState, 'houseRules'> {
  return {
    sides: specs.map(({ id, name }) => ({ id, name })),
    seats: specs.flatMap(({ id, name, seats = [{ id, name }] }) => seats.map((seat) => ({ ...seat, side: id }))),
    result: null,
  };
}

export function sidesSchema<Spec extends SideSpec, Written>(side: z.ZodType<Spec, Written>) {
  return z
    .array(side)
    .min(2)
    .max(MOST_SIDES)
    .refine((sides) => rosterOf(sides).seats.length <= MOST_SEATS, `the table seats ${MOST_SEATS} at most`)
    .refine((sides) => !hasRepeats(sides.map(({ id }) => id)), 'two sides share an id')
    .refine((sides) => !hasRepeats(rosterOf(sides).seats.map(({ id }) => id)), 'two seats share an id');
}
