import { type AnyStateMachine, assign, setup } from 'xstate';
import type { Decision, Game, GameTypes, Question, Referee, StepId } from './contract';
import type { Journal } from './journal';
import { lastRemembered } from './lookup';

export interface ChartContext {
  game: Game;
  /** Gives the referee of the input that is being resolved. */
  journal: () => Journal;
}

/** `RESUME` only makes the chart look at the game again, as after a referee's edit. */
export type ChartEvent = { type: 'ANSWER'; decision: Decision; answer: unknown } | { type: 'RESUME' };

export interface StepMeta {
  /** In players' words. */
  title: string;
  question?: Question;
}

const chartSetup = setup({ types: {} as { context: ChartContext; events: ChartEvent; meta: StepMeta } });

export type ChartState = Parameters<typeof chartSetup.createStateConfig>[0];

/** A sibling state by its name, or any step as `#id`. */
type Target = string;

interface Step {
  id: StepId;
  title: string;
}

interface Branch<T extends GameTypes> {
  when: (open: T['open']) => boolean;
  to: Target;
}

/** Far more steps than lie between two decisions in any game; it stops a cycle from hanging the table. */
const MAX_STEPS_PER_INPUT = 100_000;

function resolving(rule: (referee: Journal, event: ChartEvent) => void) {
  return assign<ChartContext, ChartEvent, undefined, ChartEvent, never>(({ context, event }) => {
    const journal = context.journal();
    rule(journal, event);
    return { game: journal.game };
  });
}

/**
 * The kinds of state that a sequence of play is made of. Rules run on transitions, never on entry,
 * so a game can be resumed at any step. Branches read only the open state, so no stop depends on a secret.
 */
export function sequenceOfPlay<T extends GameTypes>() {
  const transition = ({ when, to }: Branch<T>) => ({
    guard: ({ context }: { context: ChartContext }) => when(context.game.open),
    target: to,
  });

  return {
    /** Rests until everyone who owes an answer to the question has given it. */
    ask<D extends T['decision'], A>(step: Step & { question: Question<T, D, A>; next: Target }): ChartState {
      const question = { ...step.question, owed: lastRemembered(step.question.owed) } as Question;
      const takeAnswer = resolving((referee, event) => {
        if (event.type === 'ANSWER') question.apply(referee, event.decision, event.answer);
      });
      return {
        id: step.id,
        meta: { title: step.title, question },
        always: transition({ when: (open) => question.owed(open).length === 0, to: step.next }),
        on: { ANSWER: { actions: takeAnswer } },
      };
    },

    /** Applies a rule that needs no decision. */
    act(step: Step & { rule: (referee: Referee<T>) => void; next: Target }): ChartState {
      const actions = resolving((referee) => step.rule(referee as unknown as Referee<T>));
      return { id: step.id, meta: { title: step.title }, always: { actions, target: step.next } };
    },

    /** Takes the first branch that applies. */
    fork(step: Step & { branches: Branch<T>[]; otherwise: Target }): ChartState {
      const always = [...step.branches.map(transition), { target: step.otherwise }];
      return { id: step.id, meta: { title: step.title }, always };
    },

    /** A part of the turn, entered at its first state. `exit` is tried whenever a step inside comes to rest. */
    phase(step: Step & { exit?: Branch<T> }, states: Record<string, ChartState>): ChartState {
      const always = step.exit ? [transition(step.exit)] : [];
      return { id: step.id, meta: { title: step.title }, initial: Object.keys(states)[0], states, always };
    },

    end(step: Step): ChartState {
      return { id: step.id, meta: { title: step.title } };
    },

    chart(id: string, states: Record<string, ChartState>): AnyStateMachine {
      return chartSetup.createMachine({
        id,
        initial: Object.keys(states)[0],
        context: ({ input }) => input as ChartContext,
        options: { maxIterations: MAX_STEPS_PER_INPUT },
        states,
      });
    },
  };
}
