import type { GameTypes, View } from './contract';
import type { Random } from './random';

export interface Advice {
  answer: unknown;
  /** One line, as "Suggest a move" shows it. */
  reason: string;
}

/**
 * A game's computer captain. It gets its seat's view and nothing more, and remembers nothing between decisions.
 * Where it has no advice, the question's own suggestion stands.
 */
export type Captain<T extends GameTypes = GameTypes> = (
  view: View<T>,
  decision: T['decision'],
  random: Random,
) => Advice | undefined;
