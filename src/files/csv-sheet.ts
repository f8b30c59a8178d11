import Papa from 'papaparse';
import { type Column, columnHeaded } from './csv-columns';
import { FORMULA } from './csv-writing';
import type { Problem } from './problems';
import { gistOf, suggestion } from './spelling';
import { trimmed } from './tidying';

const DELIMITERS = [',', ';', '\t', '|'];
const ROWS_ABOVE_HEADER = 30;
const WIDEST_HEADER = 400;
const FOR_THE_WRITER = /^(note|comment|remark|description)s?$/;

export interface Row {
  line: number;
  cells: Map<Column, string>;
}

export interface Header {
  delimiter: string;
  /** Which of the file's rows it is. */
  index: number;
  /** How many of its headings are the ruleset's columns. */
  matches: number;
}

const parsed = (text: string, delimiter: string, preview = 0) =>
  Papa.parse<string[]>(text, { delimiter, newline: '\n', preview });

/** Also unwraps `="0424"`, which keeps a spreadsheet from taking text for a number. */
function cleaned(cell: string): string {
  const text = trimmed(cell).replace(/^="(.*)"$/, '$1');
  return text.startsWith("'") && (FORMULA.test(text) || /^'\d/.test(text)) ? text.slice(1) : text;
}

/** The row, under any title and with any delimiter, that names most of the columns. */
export function findHeader(text: string, columns: readonly Column[]): Header {
  const candidates = DELIMITERS.flatMap((delimiter) =>
    parsed(text, delimiter, ROWS_ABOVE_HEADER).data.map((cells, index) => {
      const named = cells.slice(0, WIDEST_HEADER).map((cell) => columnHeaded(cell, columns));
      return { delimiter, index, matches: new Set(named.filter(Boolean)).size };
    }),
  );
  return candidates.reduce((best, each) => (each.matches > best.matches ? each : best), {
    delimiter: ',',
    index: 0,
    matches: 0,
  });
}

/** The rows under the header that hold anything, each with the line on which it starts. */
export function rowsUnder(
  { delimiter, index }: Header,
  text: string,
  columns: readonly Column[],
): { rows: Row[]; problems: Problem[] } {
  // A space between a delimiter and a quote would otherwise make the quote a part of the cell.
  const { data, errors } = parsed(text.replaceAll(new RegExp(`(^|[${delimiter}]) +"`, 'gm'), '$1"'), delimiter);
  let next = 1;
  const records = data.map((cells) => {
    const line = next;
    next += cells.join('').split('\n').length;
    return { line, cells: cells.map(cleaned) };
  });
  const problems: Problem[] = errors.map(({ row = 0 }) => ({
    line: records[row]?.line,
    message: 'a quotation mark is not closed; close it, or write "" for one inside a cell',
  }));

  const { line: headerLine, cells: headings } = records[index] ?? { line: 1, cells: [] };
  const headed = headings.slice(0, WIDEST_HEADER).map((heading) => columnHeaded(heading, columns));
  const names = columns.map(({ name }) => name);
  for (const [place, column] of headed.entries()) {
    const field = headings[place] ?? '';
    if (column && headed.indexOf(column) < place)
      problems.push({ line: headerLine, field, message: 'this column is there twice; keep one' });
    if (!column && field && !FOR_THE_WRITER.test(gistOf(field)))
      problems.push({ line: headerLine, field, message: `there is no such column; ${suggestion(field, names)}` });
  }

  const isHeaderAgain = (cells: string[]) => cells.join() === headings.join();
  const isRemark = ([first = '', ...rest]: string[]) => /^# /.test(first) && !rest.some(Boolean);
  const rows = records
    .slice(index + 1)
    .filter(({ cells }) => !isHeaderAgain(cells) && !isRemark(cells))
    .map(({ line, cells }): Row => {
      const stray = cells.findIndex((cell, place) => cell && !headings[place]);
      if (stray >= 0)
        problems.push({
          line,
          field: `column ${stray + 1}`,
          message: 'it has no heading; give it one, or put quotation marks round a cell that holds the delimiter',
        });
      return {
        line,
        cells: new Map(headed.flatMap((column, place) => (column && cells[place] ? [[column, cells[place]]] : []))),
      };
    });
  return { rows: rows.filter(({ cells }) => cells.size > 0), problems };
}
