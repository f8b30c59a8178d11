import type { RuleId } from '#engine/contract';
import { sideIndex } from '#engine/roster';
import type { GameModule } from '#kit/game-module';
import type { FaultKind } from './fault';
import type { PlayedGame } from './play-out';

/** What a report needs of one game, as plain data that a worker can send. */
export interface Outcome {
  seed: number;
  decisions: number;
  fault?: { kind: FaultKind; message: string };
  cited: Record<RuleId, number>;
  /** `winner` is a side's place in the scenario, or null for a draw. */
  ending?: { winner: number | null; reason: string; progress: string };
}

export function outcomeOf(game: GameModule, { match, decisions, fault }: PlayedGame, seed: number): Outcome {
  const outcome: Outcome = { seed, decisions, cited: {}, fault: fault && { kind: fault.kind, message: fault.message } };
  if (!match) return outcome;
  const { history, result, open } = match;
  for (const { event } of history.line.flatMap((index) => history.entry(index).happenings)) {
    if (event) outcome.cited[event.rule] = (outcome.cited[event.rule] ?? 0) + 1;
  }
  if (!result) return outcome;
  const winner = result.winner === null ? null : sideIndex(open, result.winner);
  return { ...outcome, ending: { winner, reason: result.reason, progress: game.progress(open) } };
}
