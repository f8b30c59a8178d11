import { headingsOf, type Shape } from './shape';
import { gistOf } from './spelling';

/** One column of a unit list. A unit takes a row, and one more for each further item of a list such as its weapons. */
export interface Column {
  name: string;
  /** Its name in the words of the game's own sheets. */
  title: string;
  /** The field of the unit that lists rows, if the column is a part of such a row. */
  list?: string;
  /** Within the unit, or within that row. */
  path: string[];
  shape: Shape;
  isRequired: boolean;
}

function leavesOf(shape: Shape, path: string[], isRequired: boolean, list?: string): Column[] {
  if (shape.kind === 'fields')
    return Object.entries(shape.fields).flatMap(([key, field]) =>
      leavesOf(field, [...path, key], shape.required.includes(key), list),
    );
  const listsRows = shape.kind === 'list' && shape.item.kind === 'fields' && path.length === 1 && !list;
  if (listsRows) return leavesOf(shape.item, [], false, path[0]);
  const parts = [list ?? [], path].flat();
  const title = [...parts.slice(0, -1), shape.printed?.label ?? parts.at(-1)].join('.');
  return [{ name: parts.join('.'), title, list, path, shape, isRequired }];
}

export function columnsOf(design: Shape): Column[] {
  return leavesOf(design, [], true);
}

export type ColumnFinder = (heading: string) => Column | undefined;

/** Finds a column by its full name, or by the last part where no other column has that. */
export function columnFinder(columns: readonly Column[]): ColumnFinder {
  const [byName, byLastPart] = [new Map<string, Column>(), new Map<string, Column | undefined>()];
  for (const column of columns) {
    const key = column.path.at(-1) ?? '';
    for (const heading of headingsOf(key, column.shape)) {
      const gist = gistOf(heading);
      byName.set(gistOf(column.name.slice(0, -key.length)) + gist, column);
      byLastPart.set(gist, byLastPart.has(gist) ? undefined : column);
    }
  }
  return (heading) => byName.get(gistOf(heading)) ?? byLastPart.get(gistOf(heading));
}

/** Any other cell holds JSON. */
export function isPlainCell(shape: Shape): boolean {
  const { kind } = shape.kind === 'list' ? shape.item : shape;
  return kind === 'number' || kind === 'text' || kind === 'flag' || kind === 'choice';
}
