import type { GameTypes } from '#engine/contract';
import type { MissionUnit } from '#rules/shared/missions/state';
import type { Gauge } from '#scene/scene';
import type { RuleTable } from './teaching';

export type PaperTable = Pick<RuleTable, 'title' | 'columns' | 'rows'>;

/** Boxes to cross off. A long one is drawn as a line to write on. */
export interface PaperTrack extends Gauge {
  name: string;
}

/** Weapons that bear alike. */
export interface PaperArc {
  name: string;
  /** In degrees clockwise from the bow. */
  wedges: readonly { centre: number; spread: number }[];
  /** Each has a box, which is crossed off once it is lost. */
  weapons: { name: string; isLost: boolean; note?: string }[];
}

/** One unit, as it is printed. */
export interface PaperUnit {
  /** Its design, and its figures. */
  design: string;
  facts: Record<string, string | number>;
  /** Clockwise from the bow, where it has a ring of them. */
  shields?: PaperTrack[];
  tracks: PaperTrack[];
  arcs?: PaperArc[];
  /** A table with no rows is left out, and its blank cells are for the player's pencil. */
  tables?: PaperTable[];
  /** A numbered track from 0, for a marker. */
  scale?: { name: string; most: number };
}

/** What a game prints on a player's card. It reads the open state only, so that anyone may print it. */
export interface Paper<T extends GameTypes = GameTypes> {
  unit(open: T['open'], unit: MissionUnit): PaperUnit;
  /** Of the game's rule tables, those that a player of these units needs. */
  tables(open: T['open'], units: readonly MissionUnit[]): PaperTable[];
}

export const paperTrack = (name: string, value: number, full: number): PaperTrack => ({ name, value, full });

export const tablesNamed = (tables: readonly RuleTable[], ...ids: string[]) =>
  tables.filter(({ id }) => ids.includes(id));

/** A table cut down to the rows that are wanted. */
export const withRows = (table: PaperTable, isWanted: (label: string) => boolean): PaperTable => ({
  ...table,
  rows: table.rows.filter(([label = '']) => isWanted(label)),
});
