import { sequence, sum } from '#support/lists';
export const ROUNDS = 5;

export const median = (values: readonly number[]) =>
  values.toSorted((one, other) => one - other)[values.length >> 1] ?? Number.NaN;

export const rounded = (value: number) => Number(value.toPrecision(3));

/** CPU time, so that waiting for a core does not count. `work` returns how many things it did. */
export function millisecondsEach(work: () => number): number {
  const started = process.cpuUsage();
  const done = work();
  const { user, system } = process.cpuUsage(started);
  return (user + system) / 1000 / done;
}

/** One round: the kinds of work take `turns` turns each, so that a slow spell of the machine falls on all alike. */
function roundOf(works: (() => number)[], turns: number): number[] {
  const costs = sequence(turns).map(() => works.map(millisecondsEach));
  return works.map((_, index) => sum(costs.map((cost) => cost[index] ?? Number.NaN)) / turns);
}

/** The median cost of each kind of work, over interleaved rounds that follow one of warming up. */
export function compare(works: (() => number)[], { turns, turnsToWarmUp } = { turns: 1, turnsToWarmUp: 1 }): number[] {
  roundOf(works, turnsToWarmUp);
  const rounds = sequence(ROUNDS).map(() => roundOf(works, turns));
  return works.map((_, index) => median(rounds.map((round) => round[index] ?? Number.NaN)));
}
