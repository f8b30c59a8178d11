import type { Decision, SeatId, SideId } from '#engine/contract';
import type { Intent } from '#engine/counsel';
import type { RealDice } from '#engine/dice';
import type { PlayerKind } from '#engine/players';

export interface Gathered {
  decision: Decision;
  /** It counts only while the poll's basis is still this. */
  basis: unknown;
  /** Without one, the player has said to be asked when the decision is owed. */
  answer?: unknown;
  /** Nobody spoke up for this seat, so there is nothing of theirs to undo. */
  isUsual?: boolean;
  /** The seat's standing orders before it, for an undo. */
  ordersBefore: unknown;
}

/** What is saved with a game besides the match itself. */
export interface TableState {
  openHands: boolean;
  players: Record<SeatId, PlayerKind>;
  orders: Record<SeatId, unknown>;
  /** For each field that a player has set outside any answer, how many entries the history had then. */
  ordersSetAt?: Record<SeatId, Record<string, number>>;
  /** Answers to a poll that wait for their turn. */
  gathered?: Gathered[];
  /** The plan that each side's admiral is following. */
  intents?: Record<SideId, Intent>;
  /** After an undo or an error, nothing is answered for anyone until a person has answered. */
  halted: boolean;
  /** Takes the place of the set-up's choice. */
  realDice?: RealDice;
  /** A projector shows the room this very screen, so even a lone side has someone to hide from. */
  isMirrored?: boolean;
  /** A first game, with a gentle opponent and a coach who has explained these topics so far. */
  coached?: { explained: string[] };
  /** Each seat's thinking time in a turn. Without it there is no clock. */
  clockMinutes?: number;
  /** The milliseconds that each seat has used of it, in the turn that was last timed. */
  thinking?: { turn: string; spent: Record<SeatId, number> };
}

export const NEW_TABLE: TableState = { openHands: false, players: {}, orders: {}, halted: false };

/** The part of that which people may change in mid-game. */
export type Arrangements = Partial<
  Omit<TableState, 'orders' | 'ordersSetAt' | 'gathered' | 'intents' | 'halted' | 'thinking'>
>;
