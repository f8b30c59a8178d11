import type { GameTypes, View } from './contract';

/** An answer, with the seat's standing orders from then on. Without `answer`, the orders alone will give it. */
export interface Reply<Orders = unknown> {
  answer?: unknown;
  orders?: Orders;
}

export interface PollRow<Orders = unknown> {
  /** What is at stake for this seat, such as its best shot. */
  note: string;
  /** What the seat does if its player does not speak up. */
  usual: Reply<Orders>;
  /** The likeliest alternative, for one press. */
  offer?: Reply<Orders> & { label: string };
}

/**
 * A poll puts to everyone at once what the rules ask of one seat after another. The answers are gathered, and entered
 * in the rules' order. All of it is public, so it is made from the open state and the spectator's view.
 */
export interface Polls<T extends GameTypes = GameTypes, Orders = unknown> {
  /** Given the first decision that is owed, those that would be asked if each got the usual answer, itself included. */
  upcoming(open: T['open'], owed: T['decision']): T['decision'][];
  /**
   * What a player was reacting to, as plain data. If it has changed by the time that their answer is due, they are
   * asked again, so nobody loses a chance that the rules give them.
   */
  basis(open: T['open'], decision: T['decision']): unknown;
  /** Whether the decision's own panel works before it is owed. */
  isAnswerableEarly(decision: T['decision']): boolean;
  /** Undefined if one screen does better to ask these seats one at a time. */
  heading(
    open: T['open'],
    decisions: readonly T['decision'][],
  ): { question: string; hint?: string; usual: string } | undefined;
  row(view: View<T>, decision: T['decision'], orders: Orders): PollRow<Orders>;
}
