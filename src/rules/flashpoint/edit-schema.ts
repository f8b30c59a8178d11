import * as z from 'zod';
import { COMMON_EDITS } from '#rules/shared/edits';
import { HEADINGS } from './map';

const piece = z.string();
export const SHEET_FIELDS = ['ap', 'armor', 'hull', 'systems', 'hasWarheads'] as const;

/** `where` is a place on the battle's map or, between battles, a system. */
export const editSchema = z.discriminatedUnion('type', [
  z.strictObject({ type: z.literal('place'), piece, where: z.string(), heading: z.enum(HEADINGS) }),
  ...COMMON_EDITS,
  z.strictObject({ type: z.literal('set'), piece, field: z.enum(SHEET_FIELDS), value: z.int().min(0) }),
  z.strictObject({ type: z.literal('set-bank'), piece, bank: z.int().min(0), value: z.int().min(0) }),
  z.strictObject({ type: z.literal('add'), piece, design: z.string(), seat: z.string(), where: z.string() }),
]);

export type Edit = z.output<typeof editSchema>;
