import * as z from 'zod';
import { withoutControls } from '#support/words';

/** Compiling a schema needs `eval`, which the page's content security policy forbids. */
const MAY_COMPILE = import.meta.env.SSR;

z.config({ jitless: !MAY_COMPILE });

/** For a schema that checks thousands of answers a second. */
export const compiled = <Schema extends z.ZodType>(schema: Schema): Schema =>
  MAY_COMPILE ? z.compile(schema) : schema;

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
