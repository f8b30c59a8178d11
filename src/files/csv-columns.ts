import type { Shape } from './shape';
import { gistOf } from './spelling';

/** One column of a unit list. A unit takes a row, and one more for each further item of a list such as its weapons. */
export interface Column {
  name: string;
  /** The field of the unit that lists rows, if the column is a part of such a row. */
  list?: string;
  /** Within the unit, or within that row. */
  path: string[];
  shape: Shape;
}

function leavesOf(shape: Shape, path: string[], list?: string): Column[] {
  if (shape.kind === 'fields')
    return Object.entries(shape.fields).flatMap(([key, field]) => leavesOf(field, [...path, key], list));
  const listsRows = shape.kind === 'list' && shape.item.kind === 'fields' && path.length === 1 && !list;
  if (listsRows) return leavesOf(shape.item, [], path[0]);
  return [{ name: [list ?? [], path].flat().join('.'), list, path, shape }];
}

export function columnsOf(design: Shape): Column[] {
  return leavesOf(design, []);
}

/** By its full name, or by the last part where no other column has that. */
export function columnHeaded(heading: string, columns: readonly Column[]): Column | undefined {
  const gist = gistOf(heading);
  const byLastPart = columns.filter(({ path }) => gistOf(path.at(-1) ?? '') === gist);
  return columns.find(({ name }) => gistOf(name) === gist) ?? (byLastPart.length === 1 ? byLastPart[0] : undefined);
}

/** Any other cell holds JSON. */
export function isPlainCell(shape: Shape): boolean {
  const { kind } = shape.kind === 'list' ? shape.item : shape;
  return kind === 'number' || kind === 'text' || kind === 'flag' || kind === 'choice';
}
