import type { ZodType } from 'zod';
import type { GameTypes, View } from './contract';

/**
 * Answers that a player has given in advance. They live outside the statechart: the table submits
 * them as it would the player's own. `Orders` is one seat's, as plain data, and is autosaved.
 */
export interface StandingOrders<T extends GameTypes = GameTypes, Orders = unknown> {
  /** Checks the orders that a save holds. */
  schema: ZodType<Orders>;
  initial: Orders;
  /** Undefined when the player must be asked. */
  answer(orders: Orders, view: View<T>, decision: T['decision']): unknown;
  /** The orders once a decision has been answered, by the player or by themselves. */
  after(orders: Orders, view: View<T>, decision: T['decision'], byHand: boolean): Orders;
  /** The player wants to be asked at the next chance to act. */
  breakIn(orders: Orders): Orders;
  /** Drops every plan, as after an undo, and keeps the preferences. */
  halt(orders: Orders): Orders;
}
