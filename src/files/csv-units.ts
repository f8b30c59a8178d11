import { idFrom, unusedId } from '#support/ids';
import { getOrCreate } from '#support/lookup';
import { quoted } from '#support/words';
import { type Column, isPlainCell } from './csv-columns';
import type { Row } from './csv-sheet';
import { valueAt, withValueAt } from './paths';
import type { FieldProblem, Path, Problem } from './problems';
import type { Shape } from './shape';

const TOTALS = /^(totals?|sum):?$/i;

function cellValue(text: string, shape: Shape): unknown {
  if (isPlainCell(shape)) return text;
  try {
    return JSON.parse(text);
  } catch {
    return text;
  }
}

/** One unit, gathered from its rows. It remembers where each value came from. */
class SheetUnit {
  content: unknown;
  private readonly lines = new Map<string, number>();

  constructor(
    id: string,
    private readonly firstLine: number,
    design: Shape,
  ) {
    // A list or a group whose cells are all blank is empty, not missing.
    const required =
      design.kind === 'fields' ? Object.entries(design.fields).filter(([key]) => design.required.includes(key)) : [];
    const empty = required.flatMap(([key, { kind }]) =>
      kind === 'list' ? [[key, []]] : kind === 'fields' ? [[key, {}]] : [],
    );
    this.content = { id, ...Object.fromEntries(empty) };
  }

  take({ line, cells }: Row): Problem[] {
    const before = this.content;
    return [...cells].flatMap(([{ name, list, path: within, shape }, text]) => {
      const row = list ? [list, [valueAt(before, [list]) ?? []].flat().length] : [];
      const [path, value] = [[...row, ...within], cellValue(text, shape)];
      const earlier = this.lines.get(path.join('.'));
      if (name === 'id') return [];
      if (earlier !== undefined && JSON.stringify(valueAt(this.content, path)) !== JSON.stringify(value)) {
        return [
          {
            line,
            field: name,
            message: `${quoted(text)} differs from line ${earlier}, which has the same id; give each unit its own`,
          },
        ];
      }
      this.content = withValueAt(this.content, path, value);
      for (const place of [row, path]) this.lines.set(place.join('.'), line);
      return [];
    });
  }

  problemOf({ path, message }: FieldProblem): Problem {
    return { line: this.lineOf(path), field: path.filter((key) => typeof key === 'string').join('.'), message };
  }

  private lineOf(path: Path): number {
    return path.length === 0 ? this.firstLine : (this.lines.get(path.join('.')) ?? this.lineOf(path.slice(0, -1)));
  }
}

/** A row belongs to the unit with its id, which a name can stand for. With neither, it continues the one above. */
export function unitsIn(
  rows: readonly Row[],
  columns: readonly Column[],
  design: Shape,
): { units: SheetUnit[]; problems: Problem[] } {
  const units = new Map<string, SheetUnit>();
  const cellOf = ({ cells }: Row, name: string) => cells.get(columns.find((column) => column.name === name) as Column);
  // Different names can give one id, as K7 and K7+ do, or any two in another script.
  const idsByName = new Map<string, string>();
  let current: SheetUnit | undefined;
  const problems = rows.flatMap((row) => {
    const name = cellOf(row, 'name');
    const id =
      cellOf(row, 'id') ??
      (name && getOrCreate(idsByName, name.toLowerCase(), () => unusedId(idFrom(name), [...idsByName.values()])));
    if (id && TOTALS.test(id)) return [{ line: row.line, message: 'it looks like a row of totals; delete it' }];
    if (id) {
      current = units.get(id.toLowerCase()) ?? new SheetUnit(id, row.line, design);
      units.set(id.toLowerCase(), current);
    }
    const continues = current && (id || [...row.cells.keys()].every(({ list }) => list));
    return current && continues
      ? current.take(row)
      : [{ line: row.line, field: 'name', message: 'it is missing; give the unit a name' }];
  });
  return { units: [...units.values()], problems };
}
