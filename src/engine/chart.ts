import { type AnyStateMachine, setup } from 'xstate';
import type { Decision, GameTypes, OpenState, Question, Referee, StepId } from './contract';
import { required } from './lookup';

export interface ChartContext {
  /** Gives the referee of the input that is being resolved, who holds the game as it stands. */
  referee: () => Referee<GameTypes>;
}

/** `RESUME` only makes the chart look at the game again, as after a referee's edit. */
export type ChartEvent = { type: 'ANSWER'; decision: Decision; answer: unknown } | { type: 'RESUME' };

/** A sibling state by its name, or any step as `#id`. */
export type Target = string;

export interface Branch<T extends GameTypes = GameTypes> {
  when(open: T['open']): boolean;
  to: Target;
}

/** A state of a sequence of play, as `sequenceOfPlay` describes it. */
export interface Step {
  id: StepId;
  /** In players' words. */
  title: string;
  question?: Question;
  rule?(referee: Referee<GameTypes>): void;
  /** Whether the question or the rule has anything to do. */
  onlyIf?(open: OpenState): boolean;
  branches?: Branch[];
  next?: Target;
  parts?: Steps;
  exit?: Branch;
}

export type Steps = Record<string, Step>;

export interface StepMeta extends Pick<Step, 'title' | 'question'> {
  /** Where play may go next, in the order tried. */
  leadsTo: StepId[];
}

interface Route {
  when?: Branch['when'];
  to: Step;
}

type Args = { context: ChartContext; event: ChartEvent };

const chartSetup = setup({ types: {} as { context: ChartContext; events: ChartEvent; meta: StepMeta } });

type State = Parameters<typeof chartSetup.createStateConfig>[0];

/** Far more steps than lie between two decisions in any game; it stops a cycle from hanging the table. */
const MOST_STEPS_PER_INPUT = 100_000;

const firstIn = (step: Step): Step => (step.parts ? firstIn(required(Object.values(step.parts)[0], 'step')) : step);

/** The ways out of every step, as they were written. */
function routesAmong(top: Steps): Map<Step, Route[]> {
  const withSiblings = (siblings: Steps): [Step, Steps][] =>
    Object.values(siblings).flatMap((step) => [[step, siblings], ...withSiblings(step.parts ?? {})]);
  const all = withSiblings(top);
  const byId = new Map(all.map(([step]) => [`#${step.id}`, step]));
  return new Map(
    all.map(([step, siblings]) => {
      const { exit, branches = exit ? [exit] : [], next } = step;
      const ways = next === undefined ? branches : [...branches, { to: next }];
      return [step, ways.map((way) => ({ ...way, to: required(byId.get(way.to) ?? siblings[way.to], way.to) }))];
    }),
  );
}

/**
 * The same ways out, but running on through forks and past steps with nothing to do, as through a statechart's junctions.
 * Most steps are idle most of the time, and entering a state costs XState far more than trying a guard.
 */
function shortened(written: Map<Step, Route[]>, from: Step, passed: readonly Step[] = [from]): Route[] {
  return required(written.get(from), 'step').flatMap((route) => {
    const to = firstIn(route.to);
    const isPassable = to.branches !== undefined || to.onlyIf !== undefined;
    if (route.when || !isPassable || passed.includes(to)) return [route];
    // XState takes a rule that leads straight back to itself for a chart at rest, so that way is not shortened.
    const onward = shortened(written, to, [...passed, to]).map((each) =>
      firstIn(each.to) === passed[0] ? { ...each, to } : each,
    );
    return to.onlyIf ? [{ when: to.onlyIf, to }, ...onward] : onward;
  });
}

function stateOf(step: Step, written: Map<Step, Route[]>): State {
  const { id, title, question, rule, onlyIf, parts } = step;
  const rests = (open: OpenState) => question !== undefined && onlyIf?.(open);
  const always = shortened(written, step).map(({ when, to }) => ({
    guard: ({ context }: Args) => {
      const { open } = context.referee();
      return !rests(open) && (when?.(open) ?? true);
    },
    target: `#${to.id}`,
  }));
  const state = { id, meta: { title, question, leadsTo: written.get(step)?.map(({ to }) => to.id) ?? [] }, always };

  if (parts) return { ...state, ...statesOf(parts, written) };
  if (question) {
    const takeAnswer = ({ context, event }: Args) => {
      if (event.type === 'ANSWER') question.apply(context.referee(), event.decision, event.answer);
    };
    return { ...state, on: { ANSWER: { actions: takeAnswer } } };
  }
  if (!rule) return state;
  const applyRule = ({ context }: Args) => {
    if (onlyIf?.(context.referee().open) ?? true) rule(context.referee());
  };
  // A game may start at such a step, and a restored actor does not enter its state.
  return { ...state, entry: applyRule, on: { RESUME: { actions: applyRule } } };
}

function statesOf(steps: Steps, written: Map<Step, Route[]>) {
  const states = Object.entries(steps).map(([name, step]) => [name, stateOf(step, written)]);
  return { initial: Object.keys(steps)[0], states: Object.fromEntries(states) as Record<string, State> };
}

export function chartOf(id: string, steps: Steps): AnyStateMachine {
  return chartSetup.createMachine({
    id,
    context: ({ input }) => input as ChartContext,
    options: { maxIterations: MOST_STEPS_PER_INPUT },
    ...statesOf(steps, routesAmong(steps)),
  });
}
