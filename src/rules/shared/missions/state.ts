import * as z from 'zod';
import type { OpenState, SeatId, SideId } from '#engine/contract';
import { EDGES } from '#geometry/edges';
import { type Hex, parseHexNumber } from '#geometry/hex';
import { required } from '#support/lookup';

export const GOAL_KINDS = ['survive', 'destroy', 'capture', 'exit', 'reach', 'hold'] as const;
export type GoalKind = (typeof GOAL_KINDS)[number];

export const OUTCOMES = ['open', 'met', 'failed'] as const;

/** A hex number, a square or a grid by name; on an open table, a point. */
const placeSchema = z.union([z.string(), z.object({ x: z.number(), y: z.number() })]);
export type Place = z.output<typeof placeSchema>;

export const hexOf = (place: Place): Hex => required(parseHexNumber(String(place)), 'hex');

const goalSchema = z.object({
  side: z.string(),
  kind: z.enum(GOAL_KINDS),
  /** Null for all the side's own units or, to destroy or capture, all the enemy's. */
  units: z.array(z.string()).nullable(),
  /** How many of them it takes; null for all. */
  count: z.int().nullable(),
  points: z.int(),
  wins: z.boolean(),
  /** It is settled at the end of this turn, if not before. */
  turn: z.int(),
  edge: z.enum(EDGES).nullable(),
  place: placeSchema.nullable(),
  /** How near its place counts as there, in the board's units. */
  within: z.number(),
  /** The units that have got there, or left by the edge. */
  done: z.array(z.string()),
  outcome: z.enum(OUTCOMES),
});
export type Goal = z.output<typeof goalSchema>;

/** What missions read of any game's unit. */
export interface MissionUnit {
  id: string;
  name: string;
  side: SideId;
  seat?: SeatId;
  design: string;
}

/** A unit that is still off the board. */
export interface Arrival<Unit extends MissionUnit = MissionUnit> {
  /** The earliest turn in which it comes. */
  turn: number;
  /** It comes only once this unit is lost. */
  replaces: string | null;
  unit: Unit;
  /** What is aboard it. */
  cargo: Unit[];
}

interface Mission<Unit extends MissionUnit = MissionUnit> {
  goals: Goal[];
  arrivals: Arrival<Unit>[];
  /** The side that each unit began on, by which a prize is known. */
  owners: Record<string, SideId>;
}

/** Only a scenario with goals or late arrivals has a mission. */
export type MissionState<Unit extends MissionUnit = MissionUnit> = OpenState & { mission?: Mission<Unit> };

export function missionSchema<Unit extends MissionUnit>(unit: z.ZodType<Unit>) {
  const arrival = z.object({ turn: z.int(), replaces: z.string().nullable(), unit, cargo: z.array(unit) });
  return z
    .object({ goals: z.array(goalSchema), arrivals: z.array(arrival), owners: z.record(z.string(), z.string()) })
    .optional();
}

export const goalsOf = ({ mission }: MissionState): readonly Goal[] => mission?.goals ?? [];
export const openGoals = (open: MissionState) => goalsOf(open).filter(({ outcome }) => outcome === 'open');

export function awaitedUnits<Unit extends MissionUnit>({ mission }: MissionState<Unit>): Unit[] {
  return mission?.arrivals.flatMap(({ unit, cargo }) => [unit, ...cargo]) ?? [];
}

export const isAboutEnemies = ({ kind }: { kind: GoalKind }) => kind === 'destroy' || kind === 'capture';
