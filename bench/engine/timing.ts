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

/** The median cost of each kind of work, over interleaved rounds that follow one of warming up. */
export function compare(...works: (() => number)[]): number[] {
  const rounds = Array.from({ length: ROUNDS + 1 }, () => works.map(millisecondsEach)).slice(1);
  return works.map((_, index) => median(rounds.map((round) => round[index] ?? Number.NaN)));
}
