import { bestBy } from '#support/choosing';
import { unique } from '#support/lists';
import type { Place, Problem } from './problems';
import type { Column, ColumnFinder } from './sheet-columns';
import { gistOf, suggestion } from './spelling';

export const ROWS_ABOVE_HEADER = 30;
const WIDEST_HEADER = 400;
const FOR_THE_WRITER = /^(note|comment|remark|description)s?$/;

/** The cells of a CSV file, or of one sheet of a workbook. */
export interface Sheet {
  name?: string;
  lines: { line: number; cells: string[] }[];
  problems?: Problem[];
}

export interface Row {
  place: Place;
  cells: Map<Column, string>;
}

export const columnsNamed = (headings: readonly string[], columnHeaded: ColumnFinder): Column[] =>
  unique(headings.slice(0, WIDEST_HEADER).flatMap((heading) => columnHeaded(heading) ?? []));

/** The row, under any title, that names most of the columns: which it is, and those that it names. */
export function findHeader({ lines }: Sheet, columnHeaded: ColumnFinder): { index: number; named: Column[] } {
  const candidates = lines
    .slice(0, ROWS_ABOVE_HEADER)
    .map(({ cells }, index) => ({ index, named: columnsNamed(cells, columnHeaded) }));
  return bestBy(candidates, ({ named }) => named.length) ?? { index: 0, named: [] };
}

/** The rows under the header that hold anything. */
export function rowsIn(
  sheet: Sheet,
  columns: readonly Column[],
  columnHeaded: ColumnFinder,
): { rows: Row[]; problems: Problem[] } {
  const { index } = findHeader(sheet, columnHeaded);
  const problems = [...(sheet.problems ?? [])];
  const { line: headerLine, cells: headings } = sheet.lines[index] ?? { line: 1, cells: [] };
  const header = { sheet: sheet.name, line: headerLine };
  const headed = headings.slice(0, WIDEST_HEADER).map(columnHeaded);
  const titles = columns.map(({ title }) => title);
  for (const [at, column] of headed.entries()) {
    const field = headings[at] ?? '';
    if (column && headed.indexOf(column) < at)
      problems.push({ ...header, field, message: 'this column is there twice; keep one' });
    if (!column && field && !FOR_THE_WRITER.test(gistOf(field)))
      problems.push({ ...header, field, message: `there is no such column; ${suggestion(field, titles)}` });
  }

  const isHeaderAgain = (cells: string[]) => cells.join() === headings.join();
  const isRemark = ([first = '', ...rest]: string[]) => /^# /.test(first) && !rest.some(Boolean);
  const rows = sheet.lines
    .slice(index + 1)
    .filter(({ cells }) => !isHeaderAgain(cells) && !isRemark(cells))
    .map(({ line, cells }): Row => {
      const place = { sheet: sheet.name, line };
      const stray = cells.findIndex((cell, at) => cell && !headings[at]);
      const remedy = sheet.name ? '' : ', or put quotation marks round a cell that holds the delimiter';
      if (stray >= 0)
        problems.push({ ...place, field: `column ${stray + 1}`, message: `it has no heading; give it one${remedy}` });
      return {
        place,
        cells: new Map(headed.flatMap((column, at) => (column && cells[at] ? [[column, cells[at]]] : []))),
      };
    });
  return { rows: rows.filter(({ cells }) => cells.size > 0), problems };
}
