import { nameSchema } from '#engine/schemas';

export const LONGEST_NAME = 80;

/** Nothing, for a blank. */
export const parseName = (typed: string): string | undefined =>
  nameSchema.safeParse(typed.trim().slice(0, LONGEST_NAME)).data;
