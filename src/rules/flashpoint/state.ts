import * as z from 'zod';
import { openFields } from '#engine/position';
import { missionSchema } from '#rules/shared/missions/state';
import { headStartSchema } from '#rules/shared/score';
import { conditionSchema } from './combat/damage';
import { designSchema, WEAPON_TYPES } from './design';
import { eventSchema } from './event-schema';
import { HEADINGS, mapSchema } from './map';
import { tablesSchema } from './tables';

export type UnitId = string;
export type SystemId = string;

const [unitId, systemId, sideId, seatId, place] = [z.string(), z.string(), z.string(), z.string(), z.string()];

/** Something done in this round that limits what a unit may still do. A weapon type means that the line has fired. */
const deedSchema = z.enum([
  ...WEAPON_TYPES,
  'attacked',
  'moved',
  'patrolled',
  'entered-deep-space',
  'recovered',
  'unloaded',
  'locked',
]);

export type Condition = z.output<typeof conditionSchema>;

const unitSchema = conditionSchema.extend({
  id: unitId,
  name: z.string(),
  design: z.string(),
  side: sideId,
  seat: seatId,
  /** A `reserve` waits to be called. An `inbound` unit is in hyperspace until its `dueRound`. */
  status: z.enum(['present', 'reserve', 'inbound', 'withdrawn', 'lost']),
  dueRound: z.int(),
  system: systemId,
  /** Null while it is aboard something, not yet scanned, or in space in a system with no battle. */
  place: place.nullable(),
  heading: z.enum(HEADINGS),
  /** What it is aboard. For a boarding party, that is an enemy ship. */
  carrier: unitId.nullable(),
  /** Small craft without one are independent: fleet escorts. */
  mothership: unitId.nullable(),
  ap: z.int(),
  deeds: z.array(deedSchema),
  hasWarheads: z.boolean(),
  isPatrolling: z.boolean(),
  /** The patrol that it is locked in a dogfight with. */
  engaging: unitId.nullable(),
  towedBy: unitId.nullable(),
  isInterdicting: z.boolean(),
  /** A defensive reinforcement, which acts last. */
  isRelief: z.boolean(),
});
export type Unit = z.output<typeof unitSchema>;

export const GOALS = ['space', 'invasion', 'conquest'] as const;

const starSystemSchema = z.object({
  id: systemId,
  name: z.string(),
  holder: sideId,
  /** The other sides that have jumped in, first comer first. */
  intruders: z.array(sideId),
  lastFoughtOn: z.int(),
});
export type StarSystem = z.output<typeof starSystemSchema>;

const battleSchema = z.object({
  system: systemId,
  defender: sideId,
  /** The attacker, then any third parties. */
  challengers: z.array(sideId),
  round: z.int(),
  /** The defending seats that have yet to choose their home grids. */
  toDeploy: z.array(seatId),
  isScanned: z.boolean(),
  isContested: z.boolean(),
  /** For each challenger, the rounds in a row that it has ended with nothing outside deep space. */
  idleRounds: z.record(sideId, z.int()),
});
export type Battle = z.output<typeof battleSchema>;

const turnSchema = z.object({ seat: seatId, isRelief: z.boolean() });
export type Turn = z.output<typeof turnSchema>;

/** The public record of one turn, from which its forum post is written. */
const postSchema = z.object({
  seat: seatId,
  day: z.int(),
  battle: z.object({ system: systemId, round: z.int() }).nullable(),
  events: z.array(eventSchema),
  /** The seat's units as the turn ended; null until then. */
  units: z.array(unitSchema).nullable(),
});
export type Post = z.output<typeof postSchema>;

/** A single battle is a war with one system and no days. */
export const warSchema = z.object({
  ...openFields,
  mission: missionSchema(unitSchema),
  headStart: headStartSchema,
  houseRules: z.object({ roundOnce: z.boolean() }),
  map: mapSchema,
  tables: tablesSchema,
  /** A crew's design has an id that no scenario could give. */
  designs: z.record(z.string(), designSchema.safeExtend({ id: z.string() })),
  units: z.record(unitId, unitSchema),
  systems: z.array(starSystemSchema).min(1),
  goal: z.enum(GOALS),
  roundLimit: z.int(),
  /** Null outside a campaign. */
  dayLimit: z.int().nullable(),
  day: z.int(),
  battle: battleSchema.nullable(),
  turn: turnSchema.nullable(),
  /** In this round or, between battles, on this day. */
  turnsTaken: z.array(turnSchema),
  conceded: z.array(sideId),
  /** The latest few, oldest first. */
  posts: z.array(postSchema),
});
export type War = z.output<typeof warSchema>;

/** flashpoint/fog-of-war: what a side hides until a ComScan. */
export const secretsSchema = z.object({
  stations: z.record(unitId, z.object({ grid: place, heading: z.enum(HEADINGS) })),
  garrison: z.array(unitSchema),
});
export type Secrets = z.output<typeof secretsSchema>;
