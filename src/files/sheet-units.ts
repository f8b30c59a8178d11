import { idFrom, unusedId } from '#support/ids';
import { isSame } from '#support/same';
import { quoted } from '#support/words';
import { isNamesake } from './design-identity';
import { valueAt, withValueAt } from './paths';
import { type FieldProblem, type Path, type Place, type Problem, placeText } from './problems';
import type { Data, Shape } from './shape';
import { type Column, isPlainCell } from './sheet-columns';
import type { Row } from './sheet-rows';
import { isNone } from './tidying';

const TOTALS = /^(totals?|sum):?$/i;

function cellValue(text: string, shape: Shape): unknown {
  if (isPlainCell(shape)) return text;
  try {
    return JSON.parse(text);
  } catch {
    return text;
  }
}

const textsOf = ({ cells }: Row): Record<string, string | undefined> =>
  Object.fromEntries([...cells].map(([{ name }, text]) => [name, text]));

/** One unit, gathered from its rows. It remembers where each value came from. */
class SheetUnit {
  content: Data;
  private readonly places = new Map<string, Place>();
  private readonly rows: Row[] = [];

  constructor(
    readonly id: string,
    private readonly start: Place,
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

  take(row: Row): Problem[] {
    const [{ place }, before, cells] = [row, this.content, this.cellsThatCount(row)];
    const twin = this.twinOf(row);
    this.rows.push(row);
    if (twin) {
      const message = `it repeats ${placeText(twin.place)}; delete it or, for a second such weapon, leave only the weapon’s cells`;
      return [{ ...place, message }];
    }
    return cells.flatMap(([{ title, list, path: within, shape }, text]) => {
      const item = list ? [list, [valueAt(before, [list]) ?? []].flat().length] : [];
      const [path, value] = [[...item, ...within], cellValue(text, shape)];
      const earlier = this.places.get(path.join('.'));
      if (earlier && !isSame(valueAt(this.content, path), value)) {
        const message = `${quoted(text)} differs from ${placeText(earlier)}, which is the same unit; give each unit its own name and id`;
        return [{ ...place, field: title, message }];
      }
      this.content = withValueAt(this.content, path, value) as Data;
      for (const at of [item, path]) this.places.set(at.join('.'), place);
      return [];
    });
  }

  problemOf({ path, message }: FieldProblem, columns: readonly Column[]): Problem {
    const field = path.filter((key) => typeof key === 'string').join('.');
    return { ...this.placeOf(path), field: columns.find(({ name }) => name === field)?.title ?? field, message };
  }

  /** Dashes are mere filling on a further row, and where there is no weapon at all. */
  private cellsThatCount({ cells }: Row): [Column, string][] {
    const isListed = (list: string) => [...cells].some(([column, text]) => column.list === list && !isNone(text));
    return [...cells].filter(
      ([{ name, list }, text]) => name !== 'id' && (list ? isListed(list) : this.rows.length === 0 || !isNone(text)),
    );
  }

  /** A whole row that comes twice could be a slip, or a second weapon. */
  private twinOf(row: Row): Row | undefined {
    const columns = this.cellsThatCount(row).map(([column]) => column);
    const isWhole = columns.some(({ list }) => list) && columns.some(({ list, name }) => !list && name !== 'name');
    return isWhole ? this.rows.find((earlier) => isSame(textsOf(earlier), textsOf(row))) : undefined;
  }

  private placeOf(path: Path): Place {
    return path.length === 0 ? this.start : (this.places.get(path.join('.')) ?? this.placeOf(path.slice(0, -1)));
  }
}

/** A row belongs to the unit with its id or, without one, its name and fleet. With neither, it continues the one above. */
export function unitsOfRows(
  rows: readonly Row[],
  design: Shape,
  most: number,
): { units: SheetUnit[]; problems: Problem[] } {
  const units: SheetUnit[] = [];
  const takenIds = rows.flatMap((row) => textsOf(row).id?.toLowerCase() ?? []);

  function unitOf(row: Row, { id, name, fleet, army }: ReturnType<typeof textsOf>): SheetUnit {
    const known = units.findLast((unit) =>
      id
        ? unit.id.toLowerCase() === id.toLowerCase()
        : isNamesake(unit.content, { name, fleet: fleet ?? unit.content.fleet, army: army ?? unit.content.army }),
    );
    if (known) return known;
    // Different names can give one id, as K7 and K7+ do, or any two in another script.
    const unit = new SheetUnit(id ?? unusedId(idFrom(name ?? ''), takenIds), row.place, design);
    takenIds.push(unit.id);
    units.push(unit);
    return unit;
  }

  let current: SheetUnit | undefined;
  const problems = rows.flatMap((row) => {
    if (units.length > most) return [];
    const texts = textsOf(row);
    const [id, name] = [texts.id, texts.name].map((text) =>
      text && current && /^[-–—]$/.test(text) ? undefined : text,
    );
    const label = id ?? name;
    if (label && TOTALS.test(label) && !(id && name) && current?.id !== id)
      return [{ ...row.place, message: 'it looks like a row of totals; delete it' }];
    if (label) current = unitOf(row, { ...texts, id, name });
    const continues = label || [...row.cells].every(([{ list }, text]) => list || isNone(text));
    return current && continues
      ? current.take(row)
      : [{ ...row.place, field: 'name', message: 'it is missing; give the unit a name' }];
  });
  return { units, problems };
}
