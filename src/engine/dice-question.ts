import * as z from 'zod';
import { sequence } from '#support/lists';
import type { Decision, GameTypes, Question } from './contract';
import { DIE_FACES, type RollRequest, type SuppliedDice } from './dice';

export interface DiceDecision extends Decision, RollRequest {
  kind: 'dice';
}

/** The part of a question that answerers need: all but its place in the sequence of play. */
export type Answerable<T extends GameTypes = GameTypes, D extends Decision = Decision, A = unknown> = Omit<
  Question<T, D, A>,
  'owed' | 'apply'
>;

export function isDiceDecision(decision: Decision): decision is DiceDecision {
  return decision.kind === 'dice';
}

/** Asked by the match itself, in any game, when a seat rolls real dice. */
export const diceQuestion: Answerable<GameTypes, DiceDecision, SuppliedDice> = {
  answer: z.strictObject({
    faces: z.union([z.literal('auto'), z.array(z.int().min(1).max(6))]),
    rest: z.boolean().optional(),
  }),
  refuse: (_view, { count, rule }, { faces, rest }) =>
    faces === 'auto' || faces.length === count || (rest && faces.length < count)
      ? undefined
      : { rule, reason: `This roll takes ${count} ${count === 1 ? 'die' : 'dice'}, not ${faces.length}.` },
  suggest: () => ({ faces: 'auto' }),
  sample: (_view, { count }, random) => ({ faces: sequence(count).map(() => random.pick(DIE_FACES)) }),
};
