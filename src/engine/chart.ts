import { type AnyStateMachine, setup } from 'xstate';
import type { Decision, GameTypes, StepId, Transaction } from './contract';
import { type Route, routesFrom, type Ways, waysAmong, waysFrom } from './routes';
import type { Step, Steps } from './sequence-of-play';

export interface ChartContext {
  /** Gives the referee of the input that is being resolved, who holds the game as it stands. */
  tx: () => Transaction<GameTypes>;
}

/** `RESUME` only makes the chart look at the game again, as after a referee's edit. */
export type ChartEvent = { type: 'ANSWER'; decision: Decision; answer: unknown } | { type: 'RESUME' };

export interface StepMeta extends Pick<Step, 'title' | 'question'> {
  /** Where play may go next, in the order tried. */
  leadsTo: StepId[];
}

type Args = { context: ChartContext; event: ChartEvent };

const chartSetup = setup({ types: {} as { context: ChartContext; events: ChartEvent; meta: StepMeta } });

type State = Parameters<typeof chartSetup.createStateConfig>[0];

/** Far more steps than lie between two decisions in any game; it stops a cycle from hanging the table. */
const MOST_STEPS_PER_INPUT = 100_000;

function transitionOf(from: Step, { when, acts, to }: Route) {
  const guard = ({ context }: Args) => {
    const { open } = context.tx();
    const isWaiting = from.question !== undefined && from.onlyIf?.(open);
    return !isWaiting && (!when || when(open));
  };
  const applyRules = ({ context }: Args) => {
    const tx = context.tx();
    for (const { onlyIf, rule } of acts) if (!onlyIf || onlyIf(tx.open)) rule?.(tx);
  };
  // Back in the same state with the same context, XState would take the chart to be at rest.
  const renewal = to === from ? [chartSetup.assign({})] : [];
  return { guard, target: `#${to.id}`, actions: acts.length > 0 ? [applyRules, ...renewal] : [] };
}

function stateOf(step: Step, ways: Ways): State {
  const { id, title, question, parts } = step;
  const takeAnswer = ({ context, event }: Args) => {
    if (event.type === 'ANSWER') question?.apply(context.tx(), event.decision, event.answer);
  };
  return {
    id,
    meta: { title, question, leadsTo: waysFrom(ways, step).map(({ to }) => to.id) },
    always: routesFrom(ways, step).map((route) => transitionOf(step, route)),
    ...(question && { on: { ANSWER: { actions: takeAnswer } } }),
    ...(parts && statesOf(parts, ways)),
  };
}

function statesOf(steps: Steps, ways: Ways) {
  const states = Object.entries(steps).map(([name, step]) => [name, stateOf(step, ways)]);
  return { initial: Object.keys(steps)[0], states: Object.fromEntries(states) as Record<string, State> };
}

/** Rules run on transitions, never on entry, so a game can be resumed at any step. */
export function chartOf(id: string, steps: Steps): AnyStateMachine {
  return chartSetup.createMachine({
    id,
    context: ({ input }) => input as ChartContext,
    options: { maxIterations: MOST_STEPS_PER_INPUT },
    ...statesOf(steps, waysAmong(steps)),
  });
}
