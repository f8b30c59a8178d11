import { lastRemembered } from '#support/lookup';
import { chartOf } from './chart';
import type { GameTypes, OpenState, Question, StepId, Transaction } from './contract';
import { compiled } from './schemas';

/** A sibling state by its name, or any step as `#id`. */
export type Target = string;

export interface Branch<T extends GameTypes = GameTypes> {
  when(open: T['open']): boolean;
  to: Target;
}

export interface Step {
  id: StepId;
  /** In players' words. */
  title: string;
  question?: Question;
  rule?(tx: Transaction<GameTypes>): void;
  /** Whether the question or the rule has anything to do. */
  onlyIf?(open: OpenState): boolean;
  branches?: Branch[];
  next?: Target;
  parts?: Steps;
  exit?: Branch;
}

export type Steps = Record<string, Step>;

type Named = Pick<Step, 'id' | 'title'>;

/** The kinds of state that a sequence of play is made of. Branches read only the open state, so no stop depends on a secret. */
export function sequenceOfPlay<T extends GameTypes>() {
  return {
    /** Rests until everyone who owes an answer to the question has given it. */
    ask<D extends T['decision'], A>(step: Named & { question: Question<T, D, A>; next: Target }): Step {
      const { answer, owed } = step.question;
      const question = { ...step.question, answer: compiled(answer), owed: lastRemembered(owed) } as Question;
      return { ...step, question, onlyIf: (open) => question.owed(open).length > 0 };
    },

    /** Applies a rule that needs no decision. */
    act: (step: Named & { onlyIf?: Branch<T>['when']; rule: (tx: Transaction<T>) => void; next: Target }) =>
      step as Step,

    /** Takes the first branch that applies. */
    fork: ({ otherwise, ...step }: Named & { branches: Branch<T>[]; otherwise: Target }): Step => ({
      ...step,
      next: otherwise,
    }),

    /** A part of the turn, entered at its first state. `exit` is tried whenever a step inside comes to rest. */
    phase: (step: Named & { exit?: Branch<T> }, parts: Steps): Step => ({ ...step, parts }),

    end: (step: Named): Step => step,

    chart: chartOf,
  };
}
