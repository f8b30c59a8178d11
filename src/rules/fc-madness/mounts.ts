import * as z from 'zod';
import { hasRepeats } from '#support/lists';
import { arcsSchema, storedArcsSchema } from './fire/arcs';
import { weaponTypeSchema } from './weapon-spellings';

export const mountSchema = z.strictObject({
  id: z.coerce.string().regex(/^[A-Z0-9]{1,3}$/, 'expected up to three capitals or digits'),
  type: weaponTypeSchema,
  arc: arcsSchema.default(['360']),
});

export const fighterMountSchema = mountSchema.extend({
  /** The shots or drones that it takes off with. A phaser needs none. */
  charges: z.int().min(1).max(12).optional(),
  /** How far one charge reaches, how far two at once, and so on. */
  reach: z.array(z.int().min(0).max(25)).min(1).max(12).optional(),
});

/** As a battle holds it, whether on a ship or on a fighter. */
export const storedMountSchema = fighterMountSchema.extend({ id: z.string(), type: z.string(), arc: storedArcsSchema });

export function mountsSchema<Mount extends { id: string }, Written>(mount: z.ZodType<Mount, Written>) {
  return z.array(mount).refine((mounts) => !hasRepeats(mounts.map(({ id }) => id)), 'two weapons share an id');
}
