import * as z from 'zod';
import { idFrom, unusedId } from '#support/ids';
import { isRecord, isSame } from '#support/same';
import type { Data } from './shape';

const data = z.record(z.string(), z.unknown());

export const shelfSchema = z.object({
  version: z.literal(1).catch(1),
  designs: z.array(data).catch([]),
  /** Only those that differ from the shipped ones. */
  tables: data.catch({}),
  scenarios: z.array(data).catch([]),
});

/** A player's own work for one game, as it was typed, finished or not. */
export type Shelf = z.output<typeof shelfSchema>;

/** A scenario's own designs. */
export const designsOf = (draft: Data): (Data & { id: string; name: string })[] =>
  Array.isArray(draft.designs) ? draft.designs.filter(Boolean) : [];

const idOf = (written: unknown) =>
  String(written ?? '')
    .trim()
    .toLowerCase();

function designIdsIn(part: unknown): string[] {
  if (!isRecord(part)) return [];
  return 'design' in part ? [idOf(part.design)] : Object.values(part).flatMap(designIdsIn);
}

/** The ids of the designs that its units use, and that it does not hold itself. */
export const borrowedBy = (draft: Data): string[] =>
  designIdsIn(draft.sides).filter((id) => designsOf(draft).every((own) => own.id !== id));

/** With its units following their designs to new ids. */
export function withDesignsMoved(draft: Data, moves: ReadonlyMap<string, string>): Data {
  const borrowed = borrowedBy(draft);
  function moved(part: unknown): unknown {
    if (Array.isArray(part)) return part.map(moved);
    if (!isRecord(part)) return part;
    if (!('design' in part)) return Object.fromEntries(Object.entries(part).map(([key, each]) => [key, moved(each)]));
    const id = idOf(part.design);
    return borrowed.includes(id) ? { ...part, design: moves.get(id) ?? part.design } : part;
  }
  return borrowed.some((id) => moves.has(id)) ? { ...draft, sides: moved(draft.sides) } : draft;
}

/** With an id for each design that no other has, shipped or not. A scenario goes on using the design that it did. */
export function withOwnIds(shelf: Shelf, shippedIds: readonly string[]): Shelf {
  const ids = shelf.designs.map(({ id }) => idOf(id));
  const taken = [...shippedIds, ...ids];
  const moves = new Map<string, string>();
  const designs = shelf.designs.map((design, index) => {
    const [id = '', isFirst] = [ids[index], ids.indexOf(idOf(design.id)) === index];
    const isId = /^[a-z][a-z0-9-]{0,39}$/.test(id);
    if (isId && isFirst && !shippedIds.includes(id)) return design.id === id ? design : { ...design, id };
    const free = unusedId(isId ? id : idFrom(String(design.name ?? '')), taken);
    taken.push(free);
    if (isId && isFirst) moves.set(id, free);
    return { ...design, id: free };
  });
  return isSame(designs, shelf.designs)
    ? shelf
    : { ...shelf, designs, scenarios: shelf.scenarios.map((draft) => withDesignsMoved(draft, moves)) };
}

/** An item that differs from one with the same id comes in beside it, under a new id. */
function keepBoth(own: readonly Data[], others: readonly Data[]): { all: Data[]; moves: Map<string, string> } {
  const [all, moves] = [[...own], new Map<string, string>()];
  for (const other of others) {
    let item = other;
    const isThere = () => all.some((each) => isSame(each, item));
    for (let copy = 2; !isThere() && all.some(({ id }) => id === item.id); copy++) {
      item = { ...other, id: `${String(other.id).slice(0, 36)}-${copy}` };
      moves.set(idOf(other.id), idOf(item.id));
    }
    if (!isThere()) all.push(item);
  }
  return { all, moves };
}

/** A game has one table of each name, so where both changed the same table, the first shelf's stays. */
export function mergeShelves(own: Shelf, other: Shelf): Shelf {
  const { all: designs, moves } = keepBoth(own.designs, other.designs);
  const theirs = other.scenarios
    .filter((draft) => !own.scenarios.some((each) => isSame(each, draft)))
    .map((draft) => withDesignsMoved(draft, moves));
  return {
    ...own,
    designs,
    scenarios: keepBoth(own.scenarios, theirs).all,
    tables: { ...other.tables, ...own.tables },
  };
}

export function tablesInConflict(own: Shelf, other: Shelf): string[] {
  return Object.keys(own.tables).filter(
    (name) => name in other.tables && !isSame(own.tables[name], other.tables[name]),
  );
}
