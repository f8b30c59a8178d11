import type { Advice, Captain } from './captain';
import type { Decision, View } from './contract';
import { type Answerable, isDiceDecision } from './dice-question';
import type { Random } from './random';

/** All that a computer player gets. The view is its own seat's. */
export interface Situation {
  question: Answerable;
  view: View;
  decision: Decision;
  random: Random;
  captain: Captain | undefined;
}

/** The share of a cadet's decisions that are made at random. */
const CADET_LAPSES = 0.25;

export function adviceIn({ question, view, decision, random, captain }: Situation): Advice {
  const advice = isDiceDecision(decision) ? undefined : captain?.(view, decision, random);
  return advice ?? { answer: question.suggest(view, decision), reason: 'The usual choice here.' };
}

const atRandom = ({ question, view, decision, random }: Situation) => question.sample(view, decision, random);

/** Those that answer at once. The admiral, who thinks first, is consulted. */
export const QUICK_PLAYERS = {
  captain: (situation) => adviceIn(situation).answer,
  cadet: (situation) => (situation.random.chance(CADET_LAPSES) ? atRandom(situation) : adviceIn(situation).answer),
  random: atRandom,
} satisfies Record<string, (situation: Situation) => unknown>;

export type QuickKind = keyof typeof QUICK_PLAYERS;

export type ComputerKind = 'admiral' | QuickKind;

export type PlayerKind = 'human' | ComputerKind;

/** The strongest first. */
export const COMPUTER_KINDS = ['admiral', ...Object.keys(QUICK_PLAYERS)] as ComputerKind[];

export const isComputerKind = (kind: string): kind is ComputerKind => COMPUTER_KINDS.includes(kind as ComputerKind);

/** Who answers this decision for a player. Dice that are owed need no admiral. */
export function answererFor(kind: ComputerKind, decision: Decision): ComputerKind {
  return kind === 'admiral' && isDiceDecision(decision) ? 'captain' : kind;
}

/** One kind for each side, with the last repeated. */
export function kindForSide<Kind>(kinds: readonly Kind[], side: number): Kind | undefined {
  return kinds[Math.min(side, kinds.length - 1)];
}
