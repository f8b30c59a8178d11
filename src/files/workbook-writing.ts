import writeXlsxFile, { type Cell } from 'write-excel-file/universal';
import { clamp } from '#support/lists';
import { wanted } from './checking';
import type { Data, Shape } from './shape';
import { type Column, columnsOf } from './sheet-columns';
import { rowsOf } from './sheet-writing';

const TEXT = '@';

/**
 * Makes whole columns text, so that a spreadsheet turns no `1/2` or `5-6` that is typed there into a date. The library
 * formats only cells, so the columns borrow the style of a sheet's one blank cell.
 */
function withTextColumns(xml: string): string {
  const [, style] = /<c [^>]*\bs="(\d+)"\/>/.exec(xml) ?? [];
  return style ? xml.replaceAll('<col ', `<col style="${style}" `) : xml;
}

const TEXT_COLUMNS = { files: { transform: { 'xl/worksheets/sheet{id}.xml': { transform: withTextColumns } } } };

const heading = (value: string): Cell => ({ value, fontWeight: 'bold', backgroundColor: '#dde6f2' });

function takes(shape: Shape): string {
  return shape.kind === 'list' ? `${wanted(shape)}, each ${wanted(shape.item)}` : wanted(shape);
}

function guideRow({ title, list, shape, isRequired }: Column): string[] {
  const ifBlank = Array.isArray(shape.usual) ? '' : shape.usual === false ? 'no' : String(shape.usual ?? '');
  if (title === 'id') return [title, 'may be left blank; with one, a unit can be renamed and read again'];
  return [
    title,
    `${takes(shape)}${list ? `; each of its ${list} takes a row` : ''}`,
    isRequired ? 'needed' : ifBlank,
    shape.printed?.example ?? '',
  ];
}

/** A sheet of the units, and one that explains its columns. `designs` are tidied, but without their defaults. */
export function makeUnitWorkbook(designs: readonly Data[], shape: Shape): Promise<Blob> {
  const columns = columnsOf(shape);
  const rows = designs.flatMap((design) => rowsOf(design, columns));
  const cellOf = (value: string | number): Cell => ({ value: String(value), type: String, format: TEXT });
  const widthOf = ({ title }: Column, place: number) =>
    clamp(Math.max(title.length, ...rows.map((row) => String(row[place]).length)) + 2, 6, 30);
  return writeXlsxFile(
    [
      {
        sheet: 'Units',
        data: [
          columns.map(({ title }) => heading(title)),
          ...rows.map((row) => row.map((value) => (value === '' ? null : cellOf(value)))),
          [cellOf('')],
        ],
        columns: columns.map((column, place) => ({ width: widthOf(column, place) })),
        stickyRowsCount: 1,
        stickyColumnsCount: 2,
      },
      {
        sheet: 'Columns',
        data: [['Column', 'Takes', 'If blank', 'Also as printed'].map(heading), ...columns.map(guideRow)],
        columns: [24, 90, 12, 28].map((width) => ({ width })),
        stickyRowsCount: 1,
      },
    ],
    { features: [TEXT_COLUMNS] },
  ).toBlob();
}
