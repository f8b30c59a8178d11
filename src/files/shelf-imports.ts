import { unusedId } from '#support/ids';
import { isSame } from '#support/same';
import { goesByName, isNamesake, withIdByName } from './design-identity';
import { soundOf } from './designs';
import { idsInUse, type Stock, withoutCopies } from './own-data';
import type { Data } from './shape';
import type { Shelf } from './shelf';

/** A unit or a scenario of a file, and what taking it in would do. */
export interface Arrival {
  item: Data;
  /** A `shipped` one is a row of the template that was left as it was. */
  verdict: 'add' | 'replace' | 'same' | 'shipped';
  /** The player's own that it is a version of. */
  own?: Data;
}

/** With its defaults, which a file may give or leave out, and without its id. */
export function figuresOf({ workshop }: Stock, design: Data): Data {
  return { ...(soundOf(workshop, [design])[0]?.design ?? design), id: undefined };
}

/** A unit is a version of the one with its id. If nobody chose that id, it goes by its name and fleet instead. */
export function unitArrivals(stock: Stock, shelf: Shelf, designs: readonly Data[]): Arrival[] {
  const unclaimed = new Set(shelf.designs);
  const claim = (isIt: (own: Data) => boolean) => {
    const own = [...unclaimed].find(isIt);
    if (own) unclaimed.delete(own);
    return own;
  };
  const isAlike = (one: Data, other: Data) => isSame(figuresOf(stock, one), figuresOf(stock, other));
  const shippedAs = (item: Data) => stock.shipped.designs.find(({ id }) => id === item.id);
  const hasOwnId = (item: Data) => !goesByName(item) && !shippedAs(item);

  // The surest matches come first, so that a copied and renamed row does not take its original's place.
  const byBoth = designs.map((item) => claim((own) => own.id === item.id && isNamesake(own, item)));
  return designs.map((item, index): Arrival => {
    const model = shippedAs(item);
    if (model && isAlike(model, item)) return { item, verdict: 'shipped' };
    const own = byBoth[index] ?? claim((each) => (hasOwnId(item) ? each.id === item.id : isNamesake(each, item)));
    return { item, own, verdict: !own ? 'add' : isAlike(own, item) ? 'same' : 'replace' };
  });
}

/** It comes without its copies of the player's units and tables, so that it follows later edits of them. */
export function scenarioArrival(stock: Stock, shelf: Shelf, { format: _, ...written }: Data): Arrival {
  const item = withoutCopies(stock, shelf, written);
  const own = shelf.scenarios.find(({ id, title }) => id === item.id && title === item.title);
  return { item, own, verdict: !own ? 'add' : isSame(own, item) ? 'same' : 'replace' };
}

function withArrivals(own: readonly Data[], arrivals: readonly Arrival[], placed: (item: Data) => Data): Data[] {
  const replaced = own.map((each) => {
    const newer = arrivals.find((arrival) => arrival.verdict === 'replace' && arrival.own === each);
    return newer ? { ...newer.item, id: each.id } : each;
  });
  return [...replaced, ...arrivals.filter(({ verdict }) => verdict === 'add').map(({ item }) => placed(item))];
}

export function withUnitsArrived(stock: Stock, shelf: Shelf, arrivals: readonly Arrival[]): Shelf {
  const listed: unknown[] = [...stock.shipped.designs, ...shelf.designs].map(({ id }) => id);
  const taken = [
    ...idsInUse(stock, shelf),
    ...arrivals.filter(({ item }) => !goesByName(item)).map(({ item }) => item.id),
  ];
  const designs = withArrivals(shelf.designs, arrivals, (item) => {
    const placed = listed.includes(item.id) || goesByName(item) ? withIdByName(item, taken) : item;
    for (const ids of [listed, taken]) ids.push(placed.id);
    return placed;
  });
  return { ...shelf, designs };
}

export function withScenariosArrived(shelf: Shelf, arrivals: readonly Arrival[]): Shelf {
  const taken = shelf.scenarios.map(({ id }) => id);
  const placed = (item: Data) => ({ ...item, id: unusedId(String(item.id), taken) });
  return { ...shelf, scenarios: withArrivals(shelf.scenarios, arrivals, placed) };
}
