import { lowestBy } from './lists';

/** The item that is worth most, or the first of several that are. */
export function bestBy<Item>(items: readonly Item[], worthOf: (item: Item) => number): Item | undefined {
  return lowestBy(items, (item) => -worthOf(item))[0];
}

/** What comes of the first item that anything comes of. The rest are never considered. */
export function firstOf<Item, Found>(
  items: readonly Item[],
  consider: (item: Item) => Found | undefined,
): Found | undefined {
  for (const item of items) {
    const found = consider(item);
    if (found !== undefined) return found;
  }
  return undefined;
}
