import * as z from 'zod';
import type { SideId } from '#engine/contract';
import { goalPoints } from './missions/standing';
import type { MissionState } from './missions/state';

/** By side: what a scenario's `score` has beyond what its board gives. It may be below zero. */
export const headStartSchema = z.record(z.string(), z.number()).optional();

export type ScoredState = MissionState & { headStart?: z.output<typeof headStartSchema> };

/** A game's own score for a side, with its goals' points and its head start. */
export function totalScore(open: ScoredState, side: SideId, onTheBoard: number): number {
  const [score, headStart] = [onTheBoard + goalPoints(open, side), open.headStart?.[side]];
  // No game scores finer than hundredths, and a float's error must not break a tie.
  return headStart ? Math.round((score + headStart) * 100) / 100 : score;
}

/** Makes each side that gives a `score` begin with just that, so that nothing on the board is counted twice. */
export function giveHeadStarts<Open extends ScoredState>(
  open: Open,
  sides: readonly { id: SideId; score?: number }[],
  scoreOf: (open: Open, side: SideId) => number,
): void {
  for (const { id, score } of sides) {
    const headStart = score === undefined ? 0 : score - scoreOf(open, id);
    if (headStart !== 0) open.headStart = { ...open.headStart, [id]: headStart };
  }
}
