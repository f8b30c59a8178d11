import { unique } from '#support/lists';

/** What a weapon is, and what it does at each range. */
export interface WeaponCard {
  name: string;
  about: string;
  table: { title: string; columns: string[]; rows: string[][] };
  /** The column of the present range, counting the rows' labels as 0. */
  column?: number;
  /** Whose range that is. */
  note?: string;
}

interface Bands {
  title: string;
  /** Each range after which something changes, in any order. The greatest is the weapon's reach. */
  limits: readonly number[];
  /** A band's heading, from its limit and that of the band before. */
  heading?(limit: number, before: number | undefined): string;
  /** For each row, its entry in the band that ends at a range. */
  rows: Record<string, (limit: number) => string | number>;
  range: number | undefined;
}

/** "0–2", "3": for a board of whole hexes, squares or grids. */
function span(limit: number, before = -1): string {
  return before + 1 === limit ? String(limit) : `${before + 1}–${limit}`;
}

/** A column for each band of range, and one for all that lies beyond. */
export function byRange({ title, limits, heading = span, rows, range }: Bands): Pick<WeaponCard, 'table' | 'column'> {
  const ends = unique(limits).sort((one, other) => one - other);
  return {
    table: {
      title,
      columns: ['Range', ...ends.map((limit, index) => heading(limit, ends[index - 1])), 'Beyond'],
      rows: Object.entries(rows).map(([label, entry]) => [label, ...ends.map((limit) => String(entry(limit))), '–']),
    },
    column: range === undefined ? undefined : 1 + ends.filter((limit) => limit < range).length,
  };
}
