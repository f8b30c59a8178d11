import { loadWorkshop } from '#games/load-workshop';
import { RULESET_IDS } from '#games/registry';
import type { Design } from '#kit/workshop';
import { lowestBy } from '#support/choosing';
import { check } from './checking';
import { columnHeaded, columnsOf } from './csv-columns';
import { findHeader, rowsUnder } from './csv-sheet';
import { unitsIn } from './csv-units';
import { refuseLargerThan, withPlainLines } from './decoding';
import { LIMITS } from './limits';
import { BadFile } from './problems';
import { type Data, isData, shapeOf } from './shape';
import { readYaml } from './yaml-file';

export interface UnitList {
  ruleset: string;
  designs: Design[];
  /** As a file has them, without the defaults. */
  written: Data[];
}

/** Fewer known headings than this make no header. */
const FEWEST_HEADINGS = 2;
const MOST_ROWS = 40 * LIMITS.designs;

async function formOf(ruleset: string) {
  const { designSchema: schema } = await loadWorkshop(ruleset);
  return { ruleset, schema, shape: shapeOf(schema), columns: columnsOf(shapeOf(schema)) };
}

type UnitForm = Awaited<ReturnType<typeof formOf>>;

/** Without `only`, a list is for the ruleset that knows most of its headings; `likeliest` settles a tie. */
export interface RulesetHint {
  only?: string;
  likeliest?: string;
}

async function formFor(
  { only, likeliest }: RulesetHint,
  source: string,
  matchesOf: (form: UnitForm) => number,
): Promise<UnitForm> {
  const forms = await Promise.all((only ? [only] : RULESET_IDS).map(formOf));
  const [best, rival] = lowestBy(forms, (form) => -matchesOf(form) - (form.ruleset === likeliest ? 0.5 : 0));
  if (!best || matchesOf(best) < FEWEST_HEADINGS) {
    throw new BadFile(source, [
      { message: 'no row names the columns of a unit list; begin from an exported one, with id and name' },
    ]);
  }
  if (rival)
    throw new BadFile(source, [{ message: `it could be for ${best.ruleset} or ${rival.ruleset}; name its ruleset` }]);
  return best;
}

function refuseCount(count: number, most: number, things: string, source: string): void {
  if (count === 0) throw new BadFile(source, [{ message: 'it lists no units' }]);
  if (count > most) throw new BadFile(source, [{ message: `it has ${count} ${things}, and the limit is ${most}` }]);
}

async function readCsv(text: string, source: string, hint: RulesetHint): Promise<UnitList> {
  const { ruleset, schema, shape, columns } = await formFor(
    hint,
    source,
    (form) => findHeader(text, form.columns).matches,
  );
  const sheet = rowsUnder(findHeader(text, columns), text, columns);
  if (sheet.problems.length === 0 || sheet.rows.length > 0) refuseCount(sheet.rows.length, MOST_ROWS, 'rows', source);
  const { units, problems: clashes } = unitsIn(sheet.rows, columns, shape);
  if (units.length > 0) refuseCount(units.length, LIMITS.designs, 'units', source);

  const list: UnitList = { ruleset, designs: [], written: [] };
  const unitProblems = units.flatMap((unit) => {
    const checked = check(schema, unit.content);
    if (checked.problems) return checked.problems.map((problem) => unit.problemOf(problem));
    list.designs.push(checked.value);
    list.written.push(checked.written as Data);
    return [];
  });
  const problems = [...sheet.problems, ...clashes, ...unitProblems];
  if (problems.length > 0) throw new BadFile(source, problems);
  return list;
}

async function readYamlList(text: string, source: string, hint: RulesetHint): Promise<UnitList> {
  const file = readYaml(text, source);
  const items = [file.content].flat();
  const keys = isData(items[0]) ? Object.keys(items[0]) : [];
  const { ruleset, schema } = await formFor(
    hint,
    source,
    ({ columns }) => keys.filter((key) => columnHeaded(key, columns)).length,
  );
  const checked = check(schema.array(), items);
  if (checked.problems) return file.refuse(checked.problems);
  const ids = checked.value.map(({ id }) => id);
  const repeats = ids.flatMap((id, index) =>
    ids.indexOf(id) < index ? [{ path: [index, 'id'], message: 'another unit has it; give each its own' }] : [],
  );
  return repeats.length > 0
    ? file.refuse(repeats)
    : { ruleset, designs: checked.value, written: checked.written as Data[] };
}

function isYamlList(text: string): boolean {
  return /^(- |\[\s*\{)/.test(withPlainLines(text).replace(/^(#.*|---|\s*)\n/gm, ''));
}

/** CSV, or a YAML list. Nothing is returned unless every unit is sound. Throws `BadFile`. */
export async function readUnitList(text: string, source: string, hint: RulesetHint = {}): Promise<UnitList> {
  refuseLargerThan(LIMITS.textBytes, new Blob([text]).size, source);
  return isYamlList(text) ? readYamlList(text, source, hint) : readCsv(withPlainLines(text), source, hint);
}
