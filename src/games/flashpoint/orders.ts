import type { StandingOrders } from '../../engine/standing-orders';
import type { Flashpoint } from '../../rules/flashpoint/types';

/** Nothing is answered in advance. A seat's orders only carry its selection from one order to the next. */
export interface FlashpointOrders {
  selected: string[];
}

export const standingOrders: StandingOrders<Flashpoint, FlashpointOrders> = {
  initial: { selected: [] },
  answer: () => undefined,
  after: (kept) => kept,
  breakIn: (kept) => kept,
  halt: (kept) => kept,
};
