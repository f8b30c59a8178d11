import type { SideId } from '#engine/contract';
import { type Blow, type Exchanges, headlineOf, recapOf } from './exchanges';
import type { LogLine } from './transcript';

/** The log as it is read: single lines, each exchange of fire under its headline, and a recap after each turn. */
export type SummaryItem = { key: string } & (
  | { kind: 'line'; line: LogLine }
  | { kind: 'exchange'; text: string; side: SideId | undefined; lines: LogLine[] }
  | { kind: 'recap'; title: string; text: string }
);

const isHeading = ({ weight }: LogLine) => weight.endsWith('heading');
const blowsIn = (lines: readonly LogLine[]): Blow[] =>
  lines.flatMap(({ blow, rewound }) => (rewound ? [] : (blow ?? [])));

/** For each line that tells of a blow, all the lines of that exchange against that target. */
function exchangesOf(exchanges: Exchanges, lines: readonly LogLine[]): Map<LogLine, LogLine[]> {
  const [byLine, byTarget] = [new Map<LogLine, LogLine[]>(), new Map<string, LogLine[]>()];
  for (const line of lines) {
    if (isHeading(line) || (line.seen && exchanges.opens(line.seen.event))) byTarget.clear();
    if (!line.blow || line.rewound) continue;
    const together = byTarget.get(line.blow.target.id) ?? [];
    together.push(line);
    byTarget.set(line.blow.target.id, together);
    byLine.set(line, together);
  }
  return byLine;
}

export function summarise(exchanges: Exchanges, lines: readonly LogLine[]): SummaryItem[] {
  const byLine = exchangesOf(exchanges, lines);
  let turnBegan: number | undefined;
  return lines.flatMap((line, index): SummaryItem[] => {
    const single: SummaryItem = { kind: 'line', key: line.key, line };
    const together = byLine.get(line);
    if (together) {
      const blows = blowsIn(together);
      const text = headlineOf(blows, exchanges);
      if (!text) return [single];
      const side = blows.find(({ attacker }) => attacker)?.attacker?.side;
      // It stands at its newest line, under its first line's key, so that it stays unfolded as it grows.
      return line === together.at(-1)
        ? [{ kind: 'exchange', key: together[0]?.key ?? '', text, side, lines: together }]
        : [];
    }
    if (line.weight !== 'heading' || line.rewound) return [single];
    const turn = lines.slice(turnBegan ?? index, index);
    const text = recapOf(blowsIn(turn), exchanges);
    turnBegan = index;
    return text ? [{ kind: 'recap', key: `${line.key}-recap`, title: turn[0]?.text ?? '', text }, single] : [single];
  });
}

/** Where the turn that holds a line began. */
function startOfTurn(log: readonly LogLine[], index: number): number {
  let start = Math.max(0, index);
  while (start > 0 && log[start]?.weight !== 'heading') start--;
  return start;
}

function isWorthShowing(item: SummaryItem, following: SummaryItem | undefined, withDetails: boolean): boolean {
  if (item.kind !== 'line') return true;
  if (item.line.weight === 'detail') return withDetails;
  const headsNothing =
    !following || following.kind === 'recap' || (following.kind === 'line' && isHeading(following.line));
  return item.line.weight !== 'subheading' || !headsNothing;
}

/** The latest items worth showing, found a turn at a time from the end, so that a long game costs no more. */
export function latestItems(
  exchanges: Exchanges,
  log: readonly LogLine[],
  most: number,
  withDetails = false,
): SummaryItem[] {
  const shown: SummaryItem[] = [];
  for (let end = log.length; end > 0 && shown.length < most; end = startOfTurn(log, end - 1)) {
    // The next turn's heading brings this one's recap, and has been shown already.
    const items = summarise(exchanges, log.slice(startOfTurn(log, end - 1), end + 1));
    for (const item of items.slice(0, end < log.length ? -1 : undefined).reverse()) {
      if (shown.length < most && isWorthShowing(item, shown.at(-1), withDetails)) shown.push(item);
    }
  }
  return shown.reverse();
}
