import type { GameTypes, OpenState, Result, RuleId, SideId, Transaction } from '#engine/contract';
import { bySide, otherSide } from '#engine/roster';

export interface EndingPayloads {
  conceded: { side: SideId };
  gameEnded: { result: Result };
}

/** The sides that can still win. */
export function contenders({ sides, conceded }: OpenState & { conceded: readonly SideId[] }): SideId[] {
  return sides.map(({ id }) => id).filter((id) => !conceded.includes(id));
}

/** How a game is won, as it is shown while it is played. */
export interface Scoring<T extends GameTypes = GameTypes> {
  /** What decides it, apart from any goals. */
  aim(open: T['open']): string;
  /** As it stands, with the points of its goals. */
  scoreOf(open: T['open'], side: SideId): number;
  /** Whether harm to the enemy is what scores, so that damage from an earlier battle would. */
  countsDamage?: true;
  /** A score in words, where it counts something other than victory points. */
  scoreText?(open: T['open'], score: number): string;
}

interface Endings<T extends GameTypes> {
  rule: RuleId;
  scoreOf(open: T['open'], side: SideId): number;
  /** What was under way, set back to nothing, so that no question is left open. */
  atRest?: Partial<T['open']>;
}

export function endingsOf<T extends GameTypes>({ rule, scoreOf, atRest }: Endings<T>) {
  /** A game that has ended stays as it is. `winner` is null for a draw. */
  function endGame(tx: Transaction<T>, winner: SideId | null, reason: string): void {
    if (tx.open.result) return;
    const result: Result = { winner, reason, scores: bySide(tx.open, (side) => scoreOf(tx.open, side)) };
    const event = { type: 'gameEnded', rule, result };
    tx.announce(event, (open) => Object.assign(open, structuredClone(atRest), { result }));
  }

  /** In a game of two sides. */
  function concede(tx: Transaction<T>, side: SideId): void {
    const event = { type: 'conceded', rule, side };
    tx.announce(event);
    endGame(tx, otherSide(tx.open, side), 'concession');
  }

  return { endGame, concede };
}
