import * as z from 'zod';
import type { Game, GameTypes, Position } from '#engine/contract';
import { idSchema } from '#engine/schemas';
import { EDGES } from '#geometry/edges';
import { required } from '#support/lookup';
import { type MissionRules, PLACE_FIELDS, type PlaceField } from './contract';
import { GOAL_KINDS, type Goal, type MissionState, type MissionUnit, OUTCOMES, type Place } from './state';

const MOST_GOALS = 24;
const MOST_UNITS = 120;
const turn = z.int().min(1).max(999);

/** What any game's unit may say of when it enters. */
export const arrivalFields = {
  /** It is off the board until the start of this turn. */
  arrives: turn.optional(),
  /** It is off the board until this unit of its side is lost. */
  replaces: idSchema.optional(),
};

const goalFields = {
  kind: z.enum(GOAL_KINDS),
  units: z.array(idSchema).min(1).max(MOST_UNITS).optional(),
  count: z.int().min(1).max(MOST_UNITS).optional(),
  points: z.int().min(0).max(100_000).default(0),
  wins: z.boolean().default(false),
  turn: turn.optional(),
  edge: z.enum(EDGES).optional(),
  within: z.number().min(0).max(99).optional(),
  /** How it stands in a game under way, where it may have slipped out of reach. */
  outcome: z.enum(OUTCOMES).optional(),
  /** The units that have got there already, or left by the edge. */
  done: z.array(idSchema).max(MOST_UNITS).optional(),
};

export type GoalSpec = z.output<z.ZodObject<typeof goalFields>> & Partial<Record<PlaceField, Place>>;

export function goalsSchema<Field extends PlaceField>(field: Field, place: z.ZodType<Place>) {
  const placeField = { [field]: place.optional() } as Record<Field, z.ZodOptional<z.ZodType<Place>>>;
  return z
    .array(z.strictObject({ ...goalFields, ...placeField }))
    .max(MOST_GOALS)
    .default([]);
}

/** YAML reads an unquoted 0424 as a number, so both forms are taken. */
export const hexNumberSchema = z
  .union([z.string(), z.int()])
  .transform((given) => String(given).padStart(4, '0'))
  .refine((number) => /^\d{4}$/.test(number), 'expected a hex number such as 0424');

export interface UnitSpec {
  id: string;
  arrives?: number;
  replaces?: string;
  aboard?: string;
  capturedFrom?: string;
}

export interface MissionScenario {
  turnLimit: number;
  sides: ({ id: string; score?: number; out: UnitSpec[]; goals: GoalSpec[] } & (
    | { ships: UnitSpec[] }
    | { units: UnitSpec[] }
  ))[];
}

export const specsOf = (side: MissionScenario['sides'][number]): UnitSpec[] =>
  'ships' in side ? side.ships : side.units;

/** Every unit, in the battle or out of it, with the side that it began on. */
export const ownedSpecs = ({ sides }: Pick<MissionScenario, 'sides'>): (UnitSpec & { owner: string })[] =>
  sides.flatMap((side) =>
    [...specsOf(side), ...side.out].map((spec) => ({ ...spec, owner: spec.capturedFrom ?? side.id })),
  );

export const isLate = ({ arrives, replaces }: UnitSpec) => arrives !== undefined || replaces !== undefined;

export const placeOf = (spec: GoalSpec): Place | undefined => PLACE_FIELDS.map((field) => spec[field]).find(Boolean);

/** A ship on an open table cannot stop on an exact point. */
const INCHES_AROUND_A_POINT = 3;

function goalFrom(spec: GoalSpec, side: string, turnLimit: number): Goal {
  const { kind, points, wins, units = null, edge = null, turn = turnLimit, done = [], outcome = 'open' } = spec;
  const place = placeOf(spec) ?? null;
  const within = spec.within ?? (place && typeof place === 'object' ? INCHES_AROUND_A_POINT : 0);
  const count = spec.count ?? (kind === 'hold' ? 1 : null);
  return { side, kind, units, count, points, wins, turn, edge, place, within, done: [...done], outcome };
}

function cargoOf(specs: readonly UnitSpec[], carrier: string): string[] {
  return specs.filter(({ aboard }) => aboard === carrier).flatMap(({ id }) => [id, ...cargoOf(specs, id)]);
}

/** A game sets up every unit as if it were there from the start. This adds the goals, and takes the late ones off. */
export function withMission<T extends GameTypes & { open: MissionState<Unit> }, Unit extends MissionUnit>(
  rules: MissionRules<T['open'], Unit>,
  { sides, turnLimit }: MissionScenario,
  start: Position<T>,
): Position<T> {
  const { open }: Game<T> = start.game;
  const [specs, units] = [sides.flatMap(specsOf), rules.unitsIn(open)];
  const goals = sides.flatMap(({ id, goals }) => goals.map((spec) => goalFrom(spec, id, turnLimit)));
  if (goals.length === 0 && !specs.some(isLate)) return start;

  const owners = Object.fromEntries(
    ownedSpecs({ sides }).flatMap(({ id, owner }) => (id in units ? [[id, owner]] : [])),
  );
  function withhold(id: string): Unit {
    const unit = required(units[id], `unit "${id}"`);
    delete units[id];
    return unit;
  }
  const arrivals = specs.filter(isLate).map(({ id, arrives = 1, replaces = null }) => ({
    turn: arrives,
    replaces,
    unit: withhold(id),
    cargo: cargoOf(specs, id).map(withhold),
  }));
  open.mission = { goals, arrivals, owners };
  return start;
}
