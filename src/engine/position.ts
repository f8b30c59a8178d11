import * as z from 'zod';
import { MOST_SEATS, MOST_SIDES } from './scenario';
import { idSchema, nameSchema } from './schemas';

/** What every game's open state holds. A ruleset's own schema spreads these fields. */
export const openFields = {
  sides: z
    .array(z.object({ id: idSchema, name: nameSchema }))
    .min(2)
    .max(MOST_SIDES),
  seats: z
    .array(z.object({ id: idSchema, name: nameSchema, side: idSchema }))
    .min(2)
    .max(MOST_SEATS),
  result: z
    .object({ winner: idSchema.nullable(), reason: z.string(), scores: z.record(z.string(), z.number()) })
    .nullable(),
};
