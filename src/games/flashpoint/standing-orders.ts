import * as z from 'zod';
import type { StandingOrders } from '#engine/standing-orders';
import type { Flashpoint } from '#rules/flashpoint/types';

/** Nothing is answered in advance. A seat's orders only carry its selection from one order to the next. */
const schema = z.object({ selected: z.array(z.string()) });
export type FlashpointOrders = z.output<typeof schema>;

export const standingOrders: StandingOrders<Flashpoint, FlashpointOrders> = {
  schema,
  initial: { selected: [] },
  answer: () => undefined,
  after: (kept) => kept,
  breakIn: (kept) => kept,
  halt: (kept) => kept,
};
