import type { Design } from '#kit/workshop';
import { isRecord, isSame } from '#support/same';
import { check } from './checking';
import { soundOf } from './designs';
import type { Yard } from './forces';
import { isData, valueAt } from './paths';
import { type Data, shapeAt, shapeOf } from './shape';
import { borrowedBy, designsOf, type Shelf } from './shelf';

// How a scenario uses the units and tables on its owner's shelf.

/** A game, with what it ships. */
export interface Stock extends Yard {
  shipped: { designs: (Data & Design)[]; tables: Data };
}

export const tablesOf = ({ tables }: Data): Data => (isData(tables) ? tables : {});

/** With these as its own designs and tables. Where there are none, the field is left out. */
export function withOwn({ designs: _, tables: __, ...draft }: Data, designs: readonly Data[], tables: Data): Data {
  return { ...draft, ...(designs.length > 0 && { designs }), ...(Object.keys(tables).length > 0 && { tables }) };
}

/** No new design may take one of these, or a scenario might take it for another. */
export function idsInUse({ shipped }: Stock, { designs, scenarios }: Shelf): unknown[] {
  const all = [...shipped.designs, ...designs, ...scenarios.flatMap(designsOf)];
  return [...all.map(({ id }) => id), ...scenarios.flatMap(borrowedBy)];
}

const wordsIn = (part: unknown): unknown[] => (isRecord(part) ? Object.values(part).flatMap(wordsIn) : [part]);

/** The entries that the player has added to tables. `read` has one as the game does, which may spell its name otherwise. */
function addedEntries({ workshop: { tablesSchema }, shipped }: Stock, shelf: Shelf) {
  return Object.entries(shelf.tables).flatMap(([name, table]) => {
    if (!tablesSchema || !isData(table) || shapeAt(shapeOf(tablesSchema), [name]).kind !== 'entries') return [];
    const added = Object.entries(table).filter(([key]) => valueAt(shipped.tables, [name, key]) === undefined);
    return added.map(([key, entry]) => {
      const checked = check(tablesSchema, { ...shipped.tables, [name]: { [key]: entry } });
      return { name, key, entry, read: checked.problems ? { [key]: entry } : (valueAt(checked.value, [name]) as Data) };
    });
  });
}

/** The scenario's tables, with those of the player's entries that the designs name, such as a new weapon. */
export function tablesFor(stock: Stock, shelf: Shelf, draft: Data, designs: readonly Design[]): Data {
  const added = addedEntries(stock, shelf);
  const namedIn = (parts: unknown) => {
    const words = wordsIn(parts);
    return added.filter(({ read }) => Object.keys(read).some((id) => words.includes(id)));
  };
  const tables = { ...tablesOf(draft) };
  // An entry may name another, as a fighter does its weapons.
  for (const { name, key, entry } of namedIn([designs, namedIn(designs).map(({ read }) => read)])) {
    const table = tables[name] ?? stock.shipped.tables[name];
    if (valueAt(table, [key]) === undefined) tables[name] = { ...(table as Data), [key]: entry };
  }
  return tables;
}

/** With the player's units that it uses or may pick, so that its file and its saves stand alone. */
export function withOwnUnits(stock: Stock, shelf: Shelf, draft: Data): Data {
  const [own, borrowed] = [designsOf(draft), borrowedBy(draft)];
  const offered = soundOf(stock.workshop, shelf.designs).filter(({ design }) =>
    own.every(({ id }) => id !== design.id),
  );
  const including = (added: typeof offered) =>
    withOwn(
      draft,
      [...own, ...added.map(({ written }) => written)],
      tablesFor(
        stock,
        shelf,
        draft,
        added.map(({ design }) => design),
      ),
    );
  const used = offered.filter(({ design }) => borrowed.includes(design.id));
  if (!stock.workshop.picksInPlay?.(draft) || used.length === offered.length) return including(used);

  // A unit that cannot be played, and that nobody has asked for, must not hold up the game.
  const { problems = [] } = check(stock.game.scenarios.schema, including(offered));
  if (problems.some(({ path }) => path[0] === 'tables')) return including(used);
  const isFlawed = (index: number) =>
    problems.some(({ path }) => path[0] === 'designs' && path[1] === own.length + index);
  return including(offered.filter((each, index) => used.includes(each) || !isFlawed(index)));
}

/** With the player's changed tables too. */
export function withOwnData(stock: Stock, shelf: Shelf, draft: Data): Data {
  return withOwnUnits(stock, shelf, withOwn(draft, designsOf(draft), { ...shelf.tables, ...tablesOf(draft) }));
}

/** Without the designs and tables that are the same as the player's. */
export function withoutCopies({ workshop }: Stock, shelf: Shelf, draft: Data): Data {
  const mine = soundOf(workshop, shelf.designs);
  const isCopy = (given: Data) => mine.some(({ design }) => isSame(design, soundOf(workshop, [given])[0]?.design));
  const myTables = workshop.tablesSchema
    ? tablesOf({ tables: check(workshop.tablesSchema, shelf.tables).written })
    : {};
  return withOwn(
    draft,
    designsOf(draft).filter((design) => !isCopy(design)),
    Object.fromEntries(Object.entries(tablesOf(draft)).filter(([name, table]) => !isSame(table, myTables[name]))),
  );
}

export const scenariosUsing = ({ scenarios }: Shelf, { id }: Data): Data[] =>
  scenarios.filter((draft) => borrowedBy(draft).includes(String(id)));

/** Each scenario that used the design keeps it, as its own. */
export function withoutDesign({ workshop }: Stock, shelf: Shelf, design: Data): Shelf {
  const [users, kept] = [scenariosUsing(shelf, design), soundOf(workshop, [design])[0]?.written ?? design];
  return {
    ...shelf,
    designs: shelf.designs.filter((each) => each !== design),
    scenarios: shelf.scenarios.map((draft) =>
      users.includes(draft) ? { ...draft, designs: [...designsOf(draft), kept] } : draft,
    ),
  };
}
