import readXlsxFile from 'read-excel-file/universal';
import { LIMITS } from './limits';
import { BadFile, refuseLargerThan } from './problems';
import type { Sheet } from './sheet-rows';
import { trimmed } from './tidying';

/** A date stays plainly a date, so that it is refused by name. */
const textOf = (cell: unknown) =>
  cell instanceof Date ? String(cell.toJSON()).slice(0, 10) : trimmed(String(cell).normalize('NFC'));

/** Throws `BadFile`. */
export async function readWorkbook(bytes: Uint8Array, source: string): Promise<Sheet[]> {
  refuseLargerThan(LIMITS.workbookBytes, bytes.length, source);
  const sheets = await readXlsxFile(new Uint8Array(bytes).buffer).catch(() => {
    throw new BadFile(source, [{ message: 'it is damaged, or not an .xlsx workbook; save it as .xlsx or CSV' }]);
  });
  return sheets.map(({ sheet, data }) => ({
    name: sheet,
    lines: data.map((cells, index) => ({
      line: index + 1,
      cells: cells.map((cell) => (cell === null ? '' : textOf(cell))),
    })),
  }));
}
