import * as z from 'zod';
import type { Decision, Refusal, SeatId, StepId } from '#engine/contract';
import type { QuestionId } from '#engine/history';
import type { PackedUpdate } from './packing';

const secret = z.string().regex(/^[0-9a-f]{32}$/);

/** Only the fields of the seat's standing orders that have changed, since the table may have used up others meanwhile. */
const orderChanges = z.record(z.string(), z.unknown());

/** No message names a seat: the table knows it from the token. */
export const phoneMessageSchema = z.discriminatedUnion('type', [
  z.strictObject({ type: z.literal('hello'), claim: secret, token: secret }),
  z.strictObject({
    type: z.literal('answer'),
    question: z.string(),
    answer: z.unknown().optional(),
    orderChanges: orderChanges.optional(),
    /** The player has been told that it loses the game. */
    isSure: z.boolean().optional(),
  }),
  z.strictObject({ type: z.literal('orders'), orderChanges }),
  z.strictObject({ type: z.literal('real-dice'), isOn: z.boolean() }),
  z.strictObject({ type: z.enum(['break-in', 'undo']) }),
]);

export type PhoneMessage = z.output<typeof phoneMessageSchema>;

export interface SeatStatus {
  ask?: { question: QuestionId; decision: Decision; isOwed: boolean };
  orders: unknown;
  thinking: SeatId[];
  step: StepId;
  /** What an undo needs the table to agree to: nothing if it is empty. Missing if there is nothing to undo. */
  undoCost?: string;
  hasRealDice: boolean;
  /** Why nobody is being asked. */
  pause?: 'referee' | 'fault';
  /** On the turn clock, in milliseconds. */
  timeLeft?: number;
}

export type TableMessage =
  | { type: 'seat'; seat: SeatId; ruleset: string; title: string }
  | { type: 'update'; update: PackedUpdate }
  | { type: 'status'; status: SeatStatus }
  | { type: 'refused'; question: QuestionId; refusal: Refusal }
  | { type: 'doubt'; question: QuestionId; warning: string };
