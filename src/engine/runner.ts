import {
  type AnyActor,
  type AnyStateMachine,
  type AnyStateNode,
  createActor,
  pathToStateValue,
  type StateValue,
} from 'xstate';
import { getOrCreate, required } from '#support/lookup';
import type { ChartContext, ChartEvent, StepMeta } from './chart';
import type { GameTypes, Question, StepId, Transaction } from './contract';

const nodesUnder = (node: AnyStateNode): AnyStateNode[] =>
  Object.values(node.states).flatMap((part) => [part, ...nodesUnder(part)]);

const nodesByChart = new WeakMap<AnyStateMachine, Map<StepId, AnyStateNode>>();

const nodesOf = (chart: AnyStateMachine) =>
  getOrCreate(nodesByChart, chart, () => new Map(nodesUnder(chart.root).map((node) => [node.id, node])));

const nodeAt = (chart: AnyStateMachine, step: StepId) => required(nodesOf(chart).get(step), `step "${step}"`);

export const hasStep = (chart: AnyStateMachine, step: StepId): boolean => nodesOf(chart).has(step);

export function questionAt(chart: AnyStateMachine, step: StepId): Question | undefined {
  return (nodeAt(chart, step).meta as StepMeta).question;
}

/** The titles of a step and of the phases around it, outermost first. */
export function titlesAt(chart: AnyStateMachine, step: StepId): string[] {
  const titles: string[] = [];
  for (let node = nodeAt(chart, step); node.parent; node = node.parent) {
    titles.unshift((node.meta as StepMeta).title);
  }
  return titles;
}

/** Keeps an actor of a ruleset's statechart at a given step and sends inputs through it. */
export class Runner {
  private resting: { actor: AnyActor; step: StepId } | undefined;
  private tx: Transaction<GameTypes> | undefined;

  constructor(private readonly chart: AnyStateMachine) {}

  /** Returns the step at which the chart comes to rest. Throws whatever a rule throws. */
  run(from: StepId, tx: Transaction<GameTypes>, event: ChartEvent): StepId {
    const actor = this.resting?.step === from ? this.resting.actor : this.actorAt(from);
    this.resting = undefined;
    this.tx = tx;
    actor.send(event);
    const { status, error, value } = actor.getSnapshot();
    if (status === 'error') throw error;
    this.resting = { actor, step: stepIn(this.chart.root, value) };
    return this.resting.step;
  }

  private actorAt(step: StepId): AnyActor {
    const context: ChartContext = { tx: () => required(this.tx, 'input being resolved') };
    const value = pathToStateValue(nodeAt(this.chart, step).path);
    const actor = createActor(this.chart, { snapshot: this.chart.resolveState({ value, context }) });
    // Without a listener XState would throw the error again, outside any call.
    actor.subscribe({ error: () => {} });
    return actor.start();
  }
}

function stepIn(node: AnyStateNode, value: StateValue | undefined): StepId {
  if (value === undefined) return node.id;
  const name = typeof value === 'string' ? value : required(Object.keys(value)[0], 'active state');
  return stepIn(required(node.states[name], 'such state'), typeof value === 'string' ? undefined : value[name]);
}
