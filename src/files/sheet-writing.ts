import Papa from 'papaparse';
import { sequence } from '#support/lists';
import { valueAt } from './paths';
import type { Data, Shape } from './shape';
import { type Column, columnsOf, isPlainCell } from './sheet-columns';

/** A spreadsheet would run such a cell as a formula, so it is written after an apostrophe, which reading takes off. */
export const FORMULA = /^'*[=+\-@\t\r]/;
/** Also text that begins as a spreadsheet marks a number to be text. */
export const ESCAPED = new RegExp(`${FORMULA.source}|^'+\\d`);

function cellOf(value: unknown, shape: Shape): string | number {
  if (value === undefined || value === null) return '';
  if (!isPlainCell(shape)) return JSON.stringify(value);
  if (Array.isArray(value)) return value.join(value.some((item) => /\s/.test(String(item))) ? '; ' : ' ');
  if (typeof value === 'boolean') return value ? 'yes' : 'no';
  return typeof value === 'number' ? value : String(value);
}

export function rowsOf(design: Data, columns: readonly Column[]): (string | number)[][] {
  const lengthOf = ({ list }: Column) => [list ? (design[list] ?? []) : []].flat().length;
  return sequence(Math.max(1, ...columns.map(lengthOf))).map((row) =>
    columns.map(({ name, list, path, shape }) => {
      if (list) return cellOf(valueAt(design, [list, row, ...path]), shape);
      return row === 0 || name === 'id' ? cellOf(valueAt(design, path), shape) : '';
    }),
  );
}

/** `designs` are tidied, but without their defaults. */
export function makeUnitCsv(designs: readonly Data[], shape: Shape): string {
  const columns = columnsOf(shape);
  const rows = [columns.map(({ name }) => name), ...designs.flatMap((design) => rowsOf(design, columns))];
  return `${Papa.unparse(rows, { escapeFormulae: ESCAPED, newline: '\n' })}\n`;
}
