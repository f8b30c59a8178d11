import * as z from 'zod';
import { withoutControls } from '#support/words';

export const idSchema = z
  .string()
  .regex(/^[a-z][a-z0-9-]{0,39}$/, 'expected a short id of small letters, digits and hyphens')
  .refine((id) => !(id in Object.prototype), 'this word cannot be an id');

export const nameSchema = z
  .string()
  .overwrite((name) => withoutControls(name.replace(/\s/g, ' ')))
  .trim()
  .min(1)
  .max(80);

/** A fleet or an army, in any script. "Outer League" and "outer-league" are the same one. */
export const fleetSchema = z
  .string()
  .overwrite((name) => (name.toLowerCase().match(/[\p{L}\p{M}\p{N}-]+/gu) ?? []).join('-'))
  .min(1)
  .max(40)
  .refine((id) => !(id in Object.prototype), 'this word cannot name a fleet');
