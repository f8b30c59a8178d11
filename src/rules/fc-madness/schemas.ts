import * as z from 'zod';
import { FACINGS } from '#geometry/hex';
import { ENGINES, SYSTEMS } from './systems';

export const facingSchema = z.literal(FACINGS);

export const boxSchema = z.union([z.strictObject({ system: z.enum(SYSTEMS) }), z.strictObject({ weapon: z.string() })]);

export const shiftSchema = z.strictObject({ from: facingSchema, to: facingSchema, boxes: z.int().min(1) });
export type ShieldShift = z.output<typeof shiftSchema>;

/** What a mixed rack holds. */
export const loadoutSchema = z.strictObject({ drones: z.int().min(0), rounds: z.int().min(0) });
export type Loadout = z.output<typeof loadoutSchema>;

export const hexSchema = z.strictObject({ col: z.int(), row: z.int() });

/** A standard plasma torpedo seeks. */
export const modeSchema = z.enum(['standard', 'overload', 'proximity', 'bolt', 'enveloping', 'shotgun', 'suicide']);

const parties = { ship: z.string(), other: z.string() };

export const transporterOrderSchema = z.discriminatedUnion('type', [
  z.strictObject({
    type: z.literal('transport'),
    ...parties,
    squads: z.int().min(1),
    fetch: z.boolean().default(false),
  }),
  z.strictObject({ type: z.literal('raid'), ...parties, box: boxSchema }),
]);

export const FASTEST_ROTATION = 4;
/** Hexsides a turn; clockwise is above 0. */
export const rotationSchema = z.int().min(-FASTEST_ROTATION).max(FASTEST_ROTATION);

export const enginesSchema = z.array(z.enum(ENGINES));
