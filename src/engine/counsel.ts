import type { Advice } from './captain';
import type { Decision, StepId, View } from './contract';
import type { Match } from './match';
import type { Random } from './random';

/** The plan that a side's admiral is following, and the stretch of play that it was chosen for. */
export interface Intent {
  stage: string;
  plan: string;
  /** Why this plan and no other. */
  why: string;
}

/** All that the admiral is told. It is plain data, so that it can be sent to a worker. */
export interface Briefing {
  ruleset: string;
  step: StepId;
  /** Its own seat's. */
  view: View;
  decision: Decision;
  /** Without one, it thinks afresh. */
  intent?: Intent;
  /** The state of a `Random`. */
  random: number[];
}

export interface Counsel extends Advice {
  intent: Intent;
}

/** Puts a briefing before the admiral, wherever it thinks. */
export type Consult = (briefing: Briefing) => Promise<Counsel>;

export function briefingOn(match: Match, decision: Decision, random: Random, intent: Intent | undefined): Briefing {
  const [ruleset, { step }] = [match.ruleset.id, match.position];
  return { ruleset, step, view: match.viewAt(decision.seat), decision, intent, random: random.state };
}
