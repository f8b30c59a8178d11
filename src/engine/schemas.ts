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
