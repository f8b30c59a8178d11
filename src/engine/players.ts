import type { Decision, View } from './contract';
import type { Asking } from './dice-question';
import type { Random } from './random';

/** A computer player. It gets its seat's view and nothing more. */
export type Player = (question: Asking, view: View, decision: Decision, random: Random) => unknown;

export const COMPUTER_PLAYERS = {
  random: (question, view, decision, random) => question.sample(view, decision, random),
} satisfies Record<string, Player>;

export type ComputerKind = keyof typeof COMPUTER_PLAYERS;

export function isComputerKind(kind: string): kind is ComputerKind {
  return Object.hasOwn(COMPUTER_PLAYERS, kind);
}

/** One kind for each side, with the last repeated. */
export function kindForSide<Kind>(kinds: readonly Kind[], side: number): Kind | undefined {
  return kinds[Math.min(side, kinds.length - 1)];
}
