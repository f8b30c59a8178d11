import { type AnyActor, type AnyStateMachine, type AnyStateNode, createActor, pathToStateValue } from 'xstate';
import type { ChartContext, ChartEvent, StepMeta } from './chart';
import type { Game, Position, Question, StepId } from './contract';
import type { Journal } from './journal';
import { required } from './lookup';

export function hasStep(chart: AnyStateMachine, step: StepId): boolean {
  try {
    return chart.getStateNodeById(step).id === step;
  } catch {
    return false;
  }
}

export function questionAt(chart: AnyStateMachine, step: StepId): Question | undefined {
  return (chart.getStateNodeById(step).meta as StepMeta).question;
}

/** The titles of a step and of the phases around it, outermost first. */
export function titlesAt(chart: AnyStateMachine, step: StepId): string[] {
  const titles: string[] = [];
  for (let node: AnyStateNode = chart.getStateNodeById(step); node.parent; node = node.parent) {
    titles.unshift((node.meta as StepMeta).title);
  }
  return titles;
}

/** Keeps an actor of a ruleset's statechart at a given position and sends inputs through it. */
export class Runner {
  private actor: AnyActor | undefined;
  private journal: Journal | undefined;

  constructor(private readonly chart: AnyStateMachine) {}

  /** Returns the step at which the chart comes to rest. Throws whatever a rule throws. */
  run(step: StepId, journal: Journal, event: ChartEvent): StepId {
    this.journal = journal;
    const actor = this.actorAt({ step, game: journal.game });
    actor.send(event);
    const snapshot = actor.getSnapshot();
    if (snapshot.status !== 'error') return this.stepOf(actor);
    this.actor = undefined;
    throw snapshot.error;
  }

  private actorAt({ step, game }: Position): AnyActor {
    if (this.actor && this.gameOf(this.actor) === game && this.stepOf(this.actor) === step) return this.actor;
    const context: ChartContext = { game, journal: () => required(this.journal, 'input being resolved') };
    // XState searches a restored context for child actors, and would walk the whole game to find none.
    Object.defineProperty(context, 'game', { enumerable: false });
    const value = pathToStateValue(this.chart.getStateNodeById(step).path);
    this.actor = createActor(this.chart, { snapshot: this.chart.resolveState({ value, context }) });
    // Without a listener XState would throw the error again, outside any call.
    this.actor.subscribe({ error: () => {} });
    return this.actor.start();
  }

  private gameOf(actor: AnyActor): Game {
    return (actor.getSnapshot().context as ChartContext).game;
  }

  private stepOf(actor: AnyActor): StepId {
    let node: AnyStateNode = this.chart.root;
    let { value } = actor.getSnapshot();
    while (value !== undefined) {
      const name: string = typeof value === 'string' ? value : required(Object.keys(value)[0], 'active state');
      node = required(node.states[name], `state ${name}`);
      value = typeof value === 'string' ? undefined : value[name];
    }
    return node.id;
  }
}
