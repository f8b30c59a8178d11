import * as z from 'zod';
import { roundDegrees, roundHeading, roundInches } from '#geometry/inches';

export const LARGEST_TABLE = 200;

export const inchesSchema = z.number().min(-LARGEST_TABLE).max(LARGEST_TABLE).overwrite(roundInches);
export const pointSchema = z.strictObject({ x: inchesSchema, y: inchesSchema });
export const headingSchema = z.number().min(-360).max(360).overwrite(roundHeading);
const turnSchema = z.number().min(-360).max(360).overwrite(roundDegrees).default(0);

/** A straight run, astern if negative, and then a turn, clockwise if positive. */
const legSchema = z.strictObject({ run: inchesSchema, turn: turnSchema });
export type Leg = z.output<typeof legSchema>;

/** Where a ship comes out of its cloak. */
const shiftSchema = z.strictObject({ to: pointSchema, turn: turnSchema });
export type Shift = z.output<typeof shiftSchema>;

export const courseSchema = z.union([z.array(legSchema).max(30), shiftSchema]);
export type Course = z.output<typeof courseSchema>;
