import {
  type AnyActor,
  type AnyStateMachine,
  type AnyStateNode,
  createActor,
  getStateNodes,
  type InspectionEvent,
  pathToStateValue,
} from 'xstate';
import { required } from '#support/lookup';
import type { Question, StepId } from './contract';
import type { PlayContext, PlayEvent, StepMeta } from './steps';

/** Each is told all that XState's inspection API says of the actors made after it was added. */
export const inspectors = new Set<(event: InspectionEvent) => void>();

export function inspection(): { inspect?(event: InspectionEvent): void } {
  return inspectors.size > 0 ? { inspect: (event) => [...inspectors].map((inspector) => inspector(event)) } : {};
}

export const stepsIn = (node: AnyStateNode): StepId[] =>
  Object.values(node.states).flatMap((part) => [part.id, ...stepsIn(part)]);

const nodeAt = (machine: AnyStateMachine, step: StepId): AnyStateNode => machine.getStateNodeById(step);

export function questionAt(machine: AnyStateMachine, step: StepId): Question | undefined {
  return (nodeAt(machine, step).meta as StepMeta | undefined)?.question;
}

/** The titles of a step and of the phases around it, outermost first. */
export function titlesAt(machine: AnyStateMachine, step: StepId): string[] {
  const titles: string[] = [];
  for (let node = nodeAt(machine, step); node.parent; node = node.parent) titles.unshift(node.description ?? node.id);
  return titles;
}

/** Keeps an actor of a ruleset's statechart at a given step and sends inputs through it. */
export class Runner {
  private resting: { actor: AnyActor; step: StepId } | undefined;

  constructor(readonly machine: AnyStateMachine) {}

  /** Returns the step at which the machine comes to rest. Throws whatever a rule throws. */
  run(from: StepId, event: PlayEvent): StepId {
    const actor = this.resting?.step === from ? this.resting.actor : this.actorAt(from, event);
    this.resting = undefined;
    actor.send(event);
    const { status, error, value } = actor.getSnapshot();
    if (status === 'error') throw error;
    const leaf = getStateNodes(this.machine.root, value).find(({ type }) => type === 'atomic');
    this.resting = { actor, step: required(leaf, 'active step').id };
    return this.resting.step;
  }

  private actorAt(step: StepId, { tx }: PlayEvent): AnyActor {
    const { machine } = this;
    const context: PlayContext = { tx, game: { open: tx.open, secrets: tx.secrets } };
    const snapshot = machine.resolveState({ value: pathToStateValue(nodeAt(machine, step).path), context });
    const actor = createActor(machine, { snapshot, ...inspection() });
    // Without a listener XState would throw the error again, outside any call.
    actor.subscribe({ error: () => {} });
    return actor.start();
  }
}
