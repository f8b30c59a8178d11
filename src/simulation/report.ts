import type { RuleId } from '../engine/contract';
import { sideIndex } from '../engine/views';
import type { FaultKind } from './fault';
import type { PlayedGame } from './play-out';

export interface SimulationReport {
  games: number;
  finished: number;
  wins: number[];
  draws: number;
  endings: Record<string, number>;
  decisions: number;
  cpuSeconds: number;
  /** How many events cited each rule. */
  cited: Record<RuleId, number>;
  /** In how many games each rule was cited. */
  gamesCiting: Record<RuleId, number>;
  faults: { kind: FaultKind; message: string; seed: number; reproduce: string }[];
}

export function emptyReport(sides: number): SimulationReport {
  const wins = new Array<number>(sides).fill(0);
  return {
    games: 0,
    finished: 0,
    wins,
    draws: 0,
    endings: {},
    decisions: 0,
    cpuSeconds: 0,
    cited: {},
    gamesCiting: {},
    faults: [],
  };
}

function count(tally: Record<string, number>, key: string): void {
  tally[key] = (tally[key] ?? 0) + 1;
}

export function addGame(
  report: SimulationReport,
  { match, decisions, fault }: PlayedGame,
  seed: number,
  reproduce: string,
): void {
  report.games += 1;
  report.decisions += decisions;
  if (fault) report.faults.push({ kind: fault.kind, message: fault.message, seed, reproduce });
  if (!match) return;

  const { history, result, open } = match;
  const rules = history.line.flatMap((index) =>
    history.entry(index).happenings.flatMap(({ event }) => event?.rule ?? []),
  );
  for (const rule of rules) count(report.cited, rule);
  for (const rule of new Set(rules)) count(report.gamesCiting, rule);
  if (!result) return;

  report.finished += 1;
  count(report.endings, result.reason);
  if (result.winner === null) report.draws += 1;
  else report.wins = report.wins.map((wins, side) => wins + (side === sideIndex(open, result.winner ?? '') ? 1 : 0));
}
