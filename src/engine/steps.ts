import { type ActionFunction, assign } from 'xstate';
import type { Decision, Game, GameTypes, Question, StepId, Transaction } from './contract';

export interface PlayContext<T extends GameTypes = GameTypes> {
  /** The game after the last rule. */
  game: Game<T>;
  /** That of the input being resolved. */
  tx: Transaction<T>;
}

/** `RESUME` only makes the machine look at the game again, as after a referee's edit. */
export type PlayEvent<T extends GameTypes = GameTypes> = { tx: Transaction<T> } & (
  | { type: 'ANSWER'; decision: Decision; answer: unknown }
  | { type: 'RESUME' }
);

export interface StepMeta {
  question?: Question;
}

/** Far more steps than lie between two decisions in any game; it stops a cycle from hanging the table. */
const MOST_STEPS_PER_INPUT = 100_000;

function mapValues<Name extends string, From, To>(
  record: Record<Name, From>,
  map: (value: From) => To,
): Record<Name, To> {
  return Object.fromEntries(Object.entries<From>(record).map(([name, value]) => [name, map(value)])) as Record<
    Name,
    To
  >;
}

/** Turns a game's plain functions into the parts of its XState `setup()`, under the same names. */
export function setupParts<T extends GameTypes>() {
  type Args = { context: PlayContext<T> };
  type Action<Params> = ActionFunction<
    PlayContext<T>,
    PlayEvent<T>,
    PlayEvent<T>,
    Params,
    never,
    never,
    never,
    never,
    never
  >;
  const contextOf = (tx: Transaction<T>) => ({ tx, game: { open: tx.open, secrets: tx.secrets } });

  const takeInput: Action<StepMeta> = assign(({ event }, { question }) => {
    if (event.type === 'ANSWER') question?.apply(event.tx as Transaction<GameTypes>, event.decision, event.answer);
    return contextOf(event.tx);
  });
  const asAction = (rule: (tx: Transaction<T>) => void): Action<undefined> =>
    assign(({ context: { tx } }) => {
      rule(tx);
      return contextOf(tx);
    });

  return {
    types: {} as { context: PlayContext<T>; events: PlayEvent<T>; input: PlayContext<T>; meta: StepMeta },

    /** A guard sees only the open state, so that no stop depends on a secret. */
    guardsFrom: <Name extends string>(conditions: Record<Name, (open: T['open']) => boolean>) => ({
      ...mapValues(
        conditions,
        (holds) =>
          ({ context }: Args) =>
            holds(context.game.open),
      ),
      isAnswered: ({ context }: Args, { question }: StepMeta) => question?.owed(context.game.open).length === 0,
    }),

    actionsFrom: <Name extends string>(rules: Record<Name, (tx: Transaction<T>) => void>) => ({
      ...mapValues(rules, asAction),
      takeInput,
    }),
  };
}

type Step = { id: StepId; description: string };

interface Named {
  /** Saves hold it, so it never changes. */
  id: StepId;
  /** In players' words. */
  title: string;
}

/**
 * Shorthand for the states that a sequence of play is made of, each of which is one XState state. A target is a
 * sibling's name, or any step as `#id`. Rules run on transitions, never on entry, so a game can resume at any step.
 */
export function stepsOf<T extends GameTypes, Guard extends string, Action extends string>() {
  type Arrow = { guard?: Guard; target: string };
  const state = ({ id, title }: Named, config: object = {}): Step => ({ id, description: title, ...config });
  const statesOf = (states: Record<string, Step>) => ({ initial: Object.keys(states)[0], states });

  return {
    /** Rests until everyone who owes an answer to the question has given it. */
    ask: <D extends T['decision'], A>({
      question,
      target,
      ...name
    }: Named & { question: Question<T, D, A>; target: string }) =>
      state(name, {
        meta: { question },
        on: { ANSWER: { actions: { type: 'takeInput', params: { question } } } },
        always: { guard: { type: 'isAnswered', params: { question } }, target },
      }),

    /** Applies a rule that needs no decision. */
    act: ({ action, target, ...name }: Named & { action: Action; target: string }) =>
      state(name, { always: { actions: action, target } }),

    /** Takes the first arrow whose guard holds. */
    fork: (name: Named, ...always: Arrow[]) => state(name, { always }),

    /** Entered at its first state. As XState has it, `always` is tried when no step inside can go on. */
    phase: ({ always, ...name }: Named & { always?: Arrow }, states: Record<string, Step>) =>
      state(name, { always, ...statesOf(states) }),

    end: (name: Named) => state(name),

    /** What `createMachine` takes. */
    sequence: (id: string, states: Record<string, Step>) => ({
      id,
      context: ({ input }: { input: PlayContext<T> }) => input,
      options: { maxIterations: MOST_STEPS_PER_INPUT },
      on: { RESUME: { actions: { type: 'takeInput', params: {} } } } as const,
      ...statesOf(states),
    }),
  };
}
