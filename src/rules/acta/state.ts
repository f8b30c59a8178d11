import * as z from 'zod';
import { openFields } from '#engine/position';
import { idSchema } from '#engine/schemas';
import { missionSchema } from '#rules/shared/missions/state';
import { headStartSchema } from '#rules/shared/score';
import { designSchema, TRAITS } from './design';
import { ACTION_IDS, DRAINS } from './movement/action-list';
import { courseSchema } from './schemas';
import { LOCATIONS, tablesSchema } from './tables';

/** Unlike a point that is typed, it has no bounds: a ship that withdraws ends off the table. */
const placeSchema = z.object({ x: z.number(), y: z.number() });

export type PieceId = string;

const pieceSchema = z.object({
  at: placeSchema,
  heading: z.number(),
  id: idSchema,
  name: z.string(),
  side: idSchema,
  seat: idSchema,
});

const lineUseSchema = z.enum(['attack', 'defence', 'add']);
export type LineUse = z.output<typeof lineUseSchema>;

/** acta/weapon-system: one line of the ship's sheet. */
const lineSchema = z.object({
  dice: z.int(),
  loaded: z.boolean(),
  /** How it has been used this turn. */
  used: lineUseSchema.nullable(),
  /** ADD points that a combined rack has lost this turn. */
  ammoSpent: z.int(),
});
export type Line = z.output<typeof lineSchema>;

/** A trait or a weapon line that is out of action, with the critical that took it. Null is for good. */
const lossSchema = z.object({
  of: z.union([z.enum(TRAITS), z.int()]),
  cause: z.object({ location: z.enum(LOCATIONS), level: z.int() }).nullable(),
});
export type Loss = z.output<typeof lossSchema>;

/** What a ship has done this turn. */
const doingsSchema = z.object({
  action: z.enum(ACTION_IDS).nullable(),
  /** Whether the action's Crew Quality check, if it has one, was passed. */
  passed: z.boolean(),
  drain: z.enum(DRAINS).nullable(),
  /** Degrees that a High Energy Turn tries for. */
  extraTurn: z.number(),
  /** Ordinary shuttles ordered out, and whether each takes a marine. */
  launches: z.int(),
  withMarines: z.boolean(),
  moved: z.boolean(),
  inches: z.number(),
  shieldsDown: z.boolean(),
  scouted: z.boolean(),
  attacked: z.boolean(),
  repaired: z.boolean(),
  beamsUsed: z.int(),
  /** The ships that have sent drones at it. */
  dronedBy: z.array(idSchema),
});
export type Doings = z.output<typeof doingsSchema>;

const shipSchema = pieceSchema.extend({
  design: z.string(),
  crew: z.int(),
  /** A `burning` wreck drifts like a hulk, until it blows up. */
  status: z.enum(['active', 'hulk', 'burning', 'destroyed', 'withdrawn']),
  blowsUpOn: z.int().nullable(),
  /** Damage points left. Below zero only until its fate is rolled. */
  hull: z.int(),
  shields: z.int(),
  crippled: z.boolean(),
  criticals: z.record(z.enum(LOCATIONS), z.int()),
  losses: z.array(lossSchema),
  lines: z.array(lineSchema),
  antiDrone: z.int(),
  marines: z.int(),
  shuttles: z.int(),
  cloak: z.enum(['off', 'engaging', 'on']),
  /** The ship in its tractor beam. */
  holding: idSchema.nullable(),
  doings: doingsSchema,
});
export type Ship = z.output<typeof shipSchema>;

const shuttleSchema = pieceSchema.extend({
  suicide: z.boolean(),
  marines: z.int(),
  moved: z.boolean(),
});
export type Shuttle = z.output<typeof shuttleSchema>;

export type Piece = Ship | Shuttle;

const featureSchema = z.object({
  at: placeSchema,
  radius: z.number(),
  kind: z.enum(['asteroids', 'dust', 'planet']),
  /** The check that a ship must pass among asteroids. */
  density: z.int(),
});
export type Feature = z.output<typeof featureSchema>;

const forceSchema = z.object({
  fleet: z.string(),
  zone: z.object({ at: placeSchema, width: z.number(), height: z.number() }),
  /** The way that its ships face when they are lined up. */
  heading: z.number(),
});
export type Force = z.output<typeof forceSchema>;

const shotSchema = z.object({
  line: z.int(),
  target: idSchema,
  dice: z.int(),
  /** It uses a scout's lock. */
  scouted: z.boolean(),
});
export type Shot = z.output<typeof shotSchema>;

const defenceKindSchema = z.enum(['add', 'rack', 'drones', 'phasers', 'tractors']);
export type DefenceKind = z.output<typeof defenceKindSchema>;

/** Seekers on their way to one target. */
const waveSchema = z.object({
  kind: z.enum(['drone', 'plasma', 'shuttle']),
  from: idSchema,
  seat: idSchema,
  origin: placeSchema,
  target: idSchema,
  /** What is left of each weapon line's share. */
  salvos: z.array(z.object({ weapon: z.string(), dice: z.int() })),
  stage: z.enum(['launched', 'closing', 'through']),
  tried: z.array(defenceKindSchema),
});
export type Wave = z.output<typeof waveSchema>;

const lockSchema = z.object({
  scout: idSchema,
  target: idSchema,
  effect: z.enum(['re-roll', 'stealth']),
});
export type Lock = z.output<typeof lockSchema>;

const initiativeSchema = z.object({
  winner: idSchema,
  rerollSettled: z.boolean(),
  firstToMove: idSchema.nullable(),
});
export type Initiative = z.output<typeof initiativeSchema>;

export const battleSchema = z.object({
  ...openFields,
  mission: missionSchema(shipSchema),
  headStart: headStartSchema,
  table: z.object({ width: z.int(), height: z.int() }),
  terrain: z.array(featureSchema),
  tables: tablesSchema,
  designs: z.record(z.string(), designSchema),
  houseRules: z.object({ longSeekers: z.boolean(), droneLimit: z.boolean() }),
  forces: z.record(idSchema, forceSchema),
  /** What a fleet may cost, and how many ships it may have. */
  limit: z.object({ points: z.int(), ships: z.int() }).nullable(),
  ships: z.record(idSchema, shipSchema),
  shuttles: z.record(idSchema, shuttleSchema),
  /** Numbers the pieces that are added in play. */
  serial: z.int(),
  turnLimit: z.int(),
  turn: z.int(),
  phase: z.enum(['set-up', 'initiative', 'movement', 'attack', 'end']),
  toPick: z.array(idSchema),
  toDeploy: z.array(idSchema),
  /** The ship that the deploying side placed last. */
  inHand: idSchema.nullable(),
  initiative: initiativeSchema.nullable(),
  /** The side that activates next, if it has a ship left. */
  nextSide: idSchema,
  moving: z
    .object({
      ship: idSchema,
      course: courseSchema.nullable(),
      /** Plotted before its action was rolled, and offered again when it is asked for its course. */
      planned: courseSchema.optional(),
      /** It has had its chance to grapple or raid. */
      settled: z.boolean(),
    })
    .nullable(),
  locks: z.array(lockSchema),
  /** The declared shots that are still to be resolved. */
  attack: z.object({ ship: idSchema, shots: z.array(shotSchema), linesFired: z.array(z.int()) }).nullable(),
  wave: waveSchema.nullable(),
});
export type Battle = z.output<typeof battleSchema>;

export const nothingDone = (): Doings => ({
  action: null,
  passed: false,
  drain: null,
  extraTurn: 0,
  launches: 0,
  withMarines: false,
  moved: false,
  inches: 0,
  shieldsDown: false,
  scouted: false,
  attacked: false,
  repaired: false,
  beamsUsed: 0,
  dronedBy: [],
});
