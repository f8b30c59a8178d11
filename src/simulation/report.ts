import type { RuleId } from '#engine/contract';
import { sequence, sum } from '#support/lists';
import type { FaultKind } from './fault';
import type { Outcome } from './outcome';

export interface SimulationReport {
  games: number;
  finished: number;
  wins: number[];
  draws: number;
  endings: Record<string, number>;
  /** Games by how far they had come when they ended, shortest first. */
  lengths: Record<string, number>;
  decisions: number;
  /** How many events cited each rule. */
  cited: Record<RuleId, number>;
  /** In how many games each rule was cited. */
  gamesCiting: Record<RuleId, number>;
  faults: { kind: FaultKind; message: string; seed: number }[];
}

/** For 95% confidence. */
const Z = 1.96;
const NUMERIC = new Intl.Collator('en', { numeric: true });

function tally(counts: readonly (readonly [string, number])[]): Record<string, number> {
  const totals: Record<string, number> = {};
  for (const [key, count] of counts) totals[key] = (totals[key] ?? 0) + count;
  return totals;
}

/** It is the same in whatever order the games finished. */
export function reportOn(finishedInAnyOrder: readonly Outcome[], sides: number): SimulationReport {
  const outcomes = finishedInAnyOrder.toSorted((one, other) => one.seed - other.seed);
  const endings = outcomes.flatMap(({ ending }) => ending ?? []);
  const wonBy = (side: number | null) => endings.filter(({ winner }) => winner === side).length;
  const citations = outcomes.flatMap(({ cited }) => Object.entries(cited));
  return {
    games: outcomes.length,
    finished: endings.length,
    wins: sequence(sides).map(wonBy),
    draws: wonBy(null),
    endings: tally(endings.map(({ reason }) => [reason, 1])),
    lengths: tally(
      endings
        .map(({ progress }) => progress)
        .sort(NUMERIC.compare)
        .map((progress) => [progress, 1]),
    ),
    decisions: sum(outcomes.map(({ decisions }) => decisions)),
    cited: tally(citations),
    gamesCiting: tally(citations.map(([rule]) => [rule, 1])),
    faults: outcomes.flatMap(({ fault, seed }) => (fault ? [{ ...fault, seed }] : [])),
  };
}

/** A share of the games with its 95% interval (Wilson's, which stays sound near 0 and 1). */
export function shareOf(count: number, games: number): { share: number; least: number; most: number } {
  if (games === 0) return { share: 0, least: 0, most: 1 };
  const [share, slack] = [count / games, Z ** 2 / games];
  const centre = (share + slack / 2) / (1 + slack);
  const spread = (Z * Math.sqrt((share * (1 - share) + slack / 4) / games)) / (1 + slack);
  return { share, least: Math.max(0, centre - spread), most: Math.min(1, centre + spread) };
}
