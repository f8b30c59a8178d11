import type { GameTypes, RuleId } from '#engine/contract';
import type { SeenEvent } from '#engine/seen-events';

export interface RuleTable {
  id: string;
  rule: RuleId;
  title: string;
  /** The first heads the rows' own labels. */
  columns: string[];
  rows: string[][];
}

/** The arithmetic behind one event. */
export interface Working {
  lines: { text: string; rule?: RuleId }[];
  /** The cell that was read, counting the label as column 0. */
  cell?: { table: string; row: number; column: number };
}

/** What a game adds to its catalogue for the rule reference and for "why?". Its `teaching.ts` exports one. */
export interface Teaching<T extends GameTypes = GameTypes> {
  /** Those of a game in progress, or else the shipped ones. */
  tables(open?: T['open']): RuleTable[];
  working(seen: SeenEvent<T>): Working | undefined;
}
