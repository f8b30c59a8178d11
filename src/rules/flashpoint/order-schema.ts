import * as z from 'zod';
import { TRACKS } from './combat/damage';
import { WEAPON_TYPES } from './design';
import { HEADINGS } from './map';

const units = z.array(z.string()).min(1).max(200);

/** Orders that need to name only the units that obey them. */
export const PLAIN_ORDERS = [
  'launch',
  'recover',
  'patrol',
  'stand-down',
  'raise-bank',
  'interdict',
  'land',
  'take-off',
  'unload',
  'release',
  'break-lock',
  'call',
] as const;

export type PlainOrderType = (typeof PLAIN_ORDERS)[number];

export const orderSchema = z.discriminatedUnion('type', [
  z.strictObject({ type: z.literal('end') }),
  z.strictObject({ type: z.enum(PLAIN_ORDERS), units }),
  z.strictObject({ type: z.enum(['tractor', 'board', 'load']), units, target: z.string() }),
  z.strictObject({
    type: z.literal('move'),
    units,
    to: z.string(),
    heading: z.enum(HEADINGS).optional(),
    /** The patrol to be paired with, where there are several. */
    engage: z.string().optional(),
  }),
  z.strictObject({
    type: z.literal('attack'),
    units,
    target: z.string(),
    /** Every line that can fire does, but for these. */
    hold: z
      .array(z.strictObject({ unit: z.string(), weapon: z.enum(WEAPON_TYPES) }))
      .max(999)
      .optional(),
  }),
  z.strictObject({ type: z.literal('mend'), units, track: z.enum(TRACKS), ap: z.int().min(1) }),
  /** In a single battle there is no other system to name. */
  z.strictObject({ type: z.literal('jump'), units, to: z.string().optional() }),
]);

export type Order = z.output<typeof orderSchema>;
export type UnitOrder = Exclude<Order, { type: 'end' }>;
export type OrderOf<Type extends Order['type']> = Order & { type: Type };
export type TargetOrder = { target: string };
