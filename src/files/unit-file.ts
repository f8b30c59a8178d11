import { loadWorkshop } from '#games/load-workshop';
import { RULESET_IDS } from '#games/registry';
import type { Design } from '#kit/workshop';
import { bestBy, highestBy } from '#support/choosing';
import { DELIMITERS, readCsv } from './csv-reading';
import type { Content } from './decoding';
import { checkDesign, designShape } from './designs';
import { LIMITS } from './limits';
import { isData } from './paths';
import { withPlainLines } from './plain-lines';
import { BadFile, type FieldProblem, refuseLargerThan, tooManyItems } from './problems';
import type { Data } from './shape';
import { type Column, columnFinder, columnsOf } from './sheet-columns';
import { columnsNamed, findHeader, ROWS_ABOVE_HEADER, rowsIn, type Sheet } from './sheet-rows';
import { unitsOfRows } from './sheet-units';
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
  const workshop = await loadWorkshop(ruleset);
  const columns = columnsOf(designShape(workshop));
  return { ruleset, workshop, columns, columnHeaded: columnFinder(columns) };
}

type UnitForm = Awaited<ReturnType<typeof formOf>>;

/** Without `only`, a list is for the ruleset whose columns it has most of and lacks fewest of; `likeliest` settles a tie. */
export interface RulesetHint {
  only?: string;
  likeliest?: string;
}

async function formFor(
  { only, likeliest }: RulesetHint,
  source: string,
  namedIn: (form: UnitForm) => Column[],
): Promise<UnitForm> {
  const forms = await Promise.all((only ? [only] : RULESET_IDS).map(formOf));
  const headed = forms.filter((form) => namedIn(form).length >= FEWEST_HEADINGS);
  const [best, rival] = highestBy(headed, (form) => {
    const named = namedIn(form);
    const lacking = form.columns.filter((column) => column.isRequired && !column.list && !named.includes(column));
    return named.length - lacking.length / 2 + (form.ruleset === likeliest ? 0.25 : 0);
  });
  if (!best) {
    throw new BadFile(source, [
      { message: 'no row names the columns of a unit list; begin from the template, or an exported list' },
    ]);
  }
  if (rival)
    throw new BadFile(source, [{ message: `it could be for ${best.ruleset} or ${rival.ruleset}; name its ruleset` }]);
  return best;
}

function refuseEmpty(count: number, source: string): void {
  if (count === 0) throw new BadFile(source, [{ message: 'it lists no units' }]);
}

/** A sheet is read only as far as its limit, so the message cannot give the count. */
function refuseCount(count: number, most: number, things: string, source: string): void {
  refuseEmpty(count, source);
  if (count > most) throw new BadFile(source, [{ message: `it has over ${most} ${things}, which is the limit` }]);
}

function checkAll({ ruleset, workshop }: UnitForm, given: readonly unknown[]) {
  const list: UnitList = { ruleset, designs: [], written: [] };
  const flaws = given.map((each): FieldProblem[] => {
    const checked = checkDesign(workshop, each);
    if (checked.problems) return checked.problems;
    list.designs.push(checked.value);
    list.written.push(checked.written as Data);
    return [];
  });
  return { list, flaws };
}

function readSheets(sheets: readonly Sheet[], form: UnitForm, source: string): UnitList {
  const read = sheets.map((sheet) => rowsIn(sheet, form.columns, form.columnHeaded));
  const [rows, sheetProblems] = [read.flatMap((each) => each.rows), read.flatMap((each) => each.problems)];
  if (sheetProblems.length === 0 || rows.length > 0) refuseCount(rows.length, MOST_ROWS, 'rows', source);
  const { units, problems: clashes } = unitsOfRows(rows, designShape(form.workshop), LIMITS.designs);
  if (units.length > 0) refuseCount(units.length, LIMITS.designs, 'units', source);

  const { list, flaws } = checkAll(
    form,
    units.map(({ content }) => content),
  );
  const unitProblems = units.flatMap(
    (unit, index) => flaws[index]?.map((flaw) => unit.problemOf(flaw, form.columns)) ?? [],
  );
  const problems = [...sheetProblems, ...clashes, ...unitProblems];
  if (problems.length > 0) throw new BadFile(source, problems);
  return list;
}

const matchesIn = (sheet: Sheet, { columnHeaded }: UnitForm) => findHeader(sheet, columnHeaded).named.length;

const bestHeaderIn = (sheets: readonly Sheet[]) => (form: UnitForm) =>
  bestBy(
    sheets.map((sheet) => findHeader(sheet, form.columnHeaded).named),
    ({ length }) => length,
  ) ?? [];

/** Its delimiter is the one that shows the best header. */
async function readCsvList(text: string, source: string, hint: RulesetHint): Promise<UnitList> {
  const starts = DELIMITERS.map((delimiter) => ({ delimiter, sheet: readCsv(text, delimiter, ROWS_ABOVE_HEADER) }));
  const form = await formFor(hint, source, bestHeaderIn(starts.map(({ sheet }) => sheet)));
  const best = bestBy(starts, ({ sheet }) => matchesIn(sheet, form));
  return readSheets([readCsv(text, best?.delimiter ?? ',')], form, source);
}

/** Every sheet that has a header is read, so each fleet may have its own. */
async function readWorkbookList(sheets: readonly Sheet[], source: string, hint: RulesetHint): Promise<UnitList> {
  const form = await formFor(hint, source, bestHeaderIn(sheets));
  return readSheets(
    sheets.filter((sheet) => matchesIn(sheet, form) >= FEWEST_HEADINGS),
    form,
    source,
  );
}

async function readYamlList(text: string, source: string, hint: RulesetHint): Promise<UnitList> {
  const file = readYaml(text, source);
  const items = [file.content].flat();
  const keys = isData(items[0]) ? Object.keys(items[0]) : [];
  const form = await formFor(hint, source, ({ columnHeaded }) => columnsNamed(keys, columnHeaded));
  if (items.length > LIMITS.designs) throw new BadFile(source, [{ message: tooManyItems(items, LIMITS.designs) }]);
  refuseEmpty(items.length, source);
  const { list, flaws } = checkAll(form, items);
  const problems = flaws.flatMap((own, index) => own.map(({ path, message }) => ({ path: [index, ...path], message })));
  if (problems.length > 0) return file.refuse(problems);
  const ids = list.designs.map(({ id }) => id);
  const repeats = ids.flatMap((id, index) =>
    ids.indexOf(id) < index ? [{ path: [index, 'id'], message: 'another unit has it; give each its own' }] : [],
  );
  return repeats.length > 0 ? file.refuse(repeats) : list;
}

function isYamlList(text: string): boolean {
  return /^(- |\[\s*\{)/.test(withPlainLines(text).replace(/^(#.*|---|\s*)\n/gm, ''));
}

/** A workbook, CSV, or a YAML or JSON list. Nothing is returned unless every unit is sound. Throws `BadFile`. */
export async function readUnitList(content: Content, source: string, hint: RulesetHint = {}): Promise<UnitList> {
  if (typeof content !== 'string') return readWorkbookList(content, source, hint);
  refuseLargerThan(LIMITS.textBytes, new Blob([content]).size, source);
  return isYamlList(content) ? readYamlList(content, source, hint) : readCsvList(withPlainLines(content), source, hint);
}
