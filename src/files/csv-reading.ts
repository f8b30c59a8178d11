import Papa from 'papaparse';
import type { Sheet } from './sheet-rows';
import { ESCAPED } from './sheet-writing';
import { trimmed } from './tidying';

export const DELIMITERS = [',', ';', '\t', '|'];

/** Also unwraps `="0424"`, which keeps a spreadsheet from taking text for a number. */
function cleaned(cell: string): string {
  const text = trimmed(cell).replace(/^="(.*)"$/, '$1');
  return text.startsWith("'") && ESCAPED.test(text) ? text.slice(1) : text;
}

/** With `preview`, only so many rows are read. */
export function readCsv(text: string, delimiter: string, preview = 0): Sheet {
  // A space between a delimiter and a quote would otherwise make the quote a part of the cell.
  const snug = text.replaceAll(new RegExp(`(^|[${delimiter}]) +"`, 'gm'), '$1"');
  const { data, errors } = Papa.parse<string[]>(snug, { delimiter, newline: '\n', preview });
  let next = 1;
  const lines = data.map((cells) => {
    const line = next;
    next += cells.join('').split('\n').length;
    return { line, cells: cells.map(cleaned) };
  });
  const problems = errors.map(({ row = 0 }) => ({
    line: lines[row]?.line,
    message: 'a quotation mark is not closed; close it, or write "" for one inside a cell',
  }));
  return { lines, problems };
}
