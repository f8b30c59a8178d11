import * as z from 'zod';
import { playSchema } from '#rules/fc-madness/cards/deck';
import { shotSchema } from '#rules/fc-madness/fire/shots';
import { enginesSchema, modeSchema } from '#rules/fc-madness/schemas';
import { launchSchema } from '#rules/fc-madness/seekers/launching';
import { sortieSchema } from '#rules/fc-madness/seekers/shuttles';
import { MANEUVERS } from '#rules/fc-madness/state';

const preferences = z.object({
  /** The range at which to be asked first in each turn. */
  stopAtRange: z.int(),
  stopIfEnemyActs: z.boolean(),
  alwaysUseAdds: z.boolean(),
  pickMyBoxes: z.boolean(),
  steerMyDrones: z.boolean(),
  storeSpareEnergy: z.boolean(),
  shareMyInterference: z.boolean(),
  tendMyShips: z.boolean(),
});
export type Preferences = z.output<typeof preferences>;

const laterStep = z.enum(['systems', 'brake']);
export type LaterStep = z.output<typeof laterStep>;

/** What a player chose on one panel, to be given at the later steps of the same impulse. */
const intent = z.object({
  clock: z.int(),
  shots: z.array(shotSchema),
  launches: z.array(launchSchema),
  sorties: z.array(sortieSchema).optional(),
  landings: z.array(z.string()).optional(),
  /** The cards that go with the fire, and with the launches. */
  cards: z.object({ fire: z.array(playSchema), launch: z.array(playSchema) }).optional(),
  /** The steps at which the player wants to be asked. */
  steps: z.array(laterStep).optional(),
  /** The ship that the panel last showed. */
  ship: z.string().optional(),
});
export type Intent = z.output<typeof intent>;

/** Decisions that are passed for the player, unless they have asked to stop at the next one. */
const stop = z.enum(['accelerate', 'pivot', 'call', 'cards']);
export type Stop = z.output<typeof stop>;

/** When a player wants to be asked about firing, for the rest of one turn. It reads nothing secret. */
const watch = z.object({
  turn: z.int(),
  /** Null holds fire until the next turn. */
  range: z.int().nullable(),
  /** An impulse at which to be asked, whatever the range. */
  impulse: z.int().optional(),
  closest: z.int().nullable(),
  /** The weapons already offered since the range began to open. */
  offered: z.array(z.string()),
});
export type Watch = z.output<typeof watch>;

/** One ship's plot, to be copied by the rest of its fleet for a turn. */
const fleetPlot = z.object({
  turn: z.int(),
  speed: z.int(),
  modes: z.record(z.string(), modeSchema),
  doubled: enginesSchema.optional(),
});
export type FleetPlot = z.output<typeof fleetPlot>;

export const ordersSchema = preferences.extend({
  /** By ship. */
  courses: z.record(z.string(), z.array(z.enum(MANEUVERS)).readonly()),
  watch: watch.nullable(),
  /** The energy that each ship's player has pencilled in to keep back. */
  reserves: z.record(z.string(), z.int()).optional(),
  /** The mode that each ship's weapons were last given, by ship and weapon. The next plot starts from them. */
  modes: z.record(z.string(), z.record(z.string(), modeSchema)).optional(),
  /** The ships that launch a fighter whenever they can. */
  scrambling: z.array(z.string()).optional(),
  intent: intent.nullable(),
  /** The enemy's shots of this impulse, and seekers, that the player has had the chance to answer. */
  seen: z.object({ clock: z.int(), shots: z.int(), seekers: z.array(z.string()) }),
  /** The impulse whose remaining volleys are taken as advised, if they have one of these causes. */
  bracesAt: z.int().nullish(),
  bracesFor: z.array(z.string()).optional(),
  breakingIn: z.boolean(),
  stops: z.array(stop),
  fleetPlot: fleetPlot.nullable(),
});
export type FcOrders = z.output<typeof ordersSchema>;
