import * as z from 'zod';
import { idFrom, unusedId } from '#support/ids';
import { isSame } from '#support/same';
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

/** An item that differs from one with the same id comes in beside it, under a new id. */
function keepBoth(own: readonly Data[], others: readonly Data[]): Data[] {
  const all = [...own];
  for (const other of others) {
    let item = other;
    const isThere = () => all.some((each) => isSame(each, item));
    for (let copy = 2; !isThere() && all.some(({ id }) => id === item.id); copy++) {
      item = { ...other, id: `${other.id}-${copy}` };
    }
    if (!isThere()) all.push(item);
  }
  return all;
}

/** A game has one table of each name, so where both changed the same table, the first shelf's stays. */
export function mergeShelves(own: Shelf, other: Shelf): Shelf {
  return {
    ...own,
    designs: keepBoth(own.designs, other.designs),
    scenarios: keepBoth(own.scenarios, other.scenarios),
    tables: { ...other.tables, ...own.tables },
  };
}

export function tablesInConflict(own: Shelf, other: Shelf): string[] {
  return Object.keys(own.tables).filter(
    (name) => name in other.tables && !isSame(own.tables[name], other.tables[name]),
  );
}

/** Whether its id is only what its name gives, and so says nothing of which unit it is. */
const goesByName = ({ id, name }: Data) => new RegExp(`^${idFrom(String(name))}(-\\d+)?$`).test(String(id));

/** An added design takes the place of the same unit, so that a spreadsheet can be read again after each change. */
export function withDesigns(own: readonly Data[], added: readonly Data[]): Data[] {
  const all = [...own];
  for (const design of added) {
    const place = own.findIndex((each) =>
      goesByName(each) && goesByName(design) ? each.name === design.name : each.id === design.id,
    );
    const taken = all.map(({ id }) => String(id));
    if (place >= 0) all[place] = { ...design, id: own[place]?.id };
    else all.push(taken.includes(String(design.id)) ? { ...design, id: unusedId(String(design.id), taken) } : design);
  }
  return all;
}
