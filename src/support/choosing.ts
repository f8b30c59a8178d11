/** All the items that share the lowest score, in their first order. */
export function lowestBy<Item>(items: readonly Item[], score: (item: Item) => number): Item[] {
  const scores = items.map(score);
  const lowest = Math.min(...scores);
  return items.filter((_, index) => scores[index] === lowest);
}

export function highestBy<Item>(items: readonly Item[], score: (item: Item) => number): Item[] {
  return lowestBy(items, (item) => -score(item));
}

/** The item that is worth most, or the first of several that are. */
export function bestBy<Item>(items: readonly Item[], worthOf: (item: Item) => number): Item | undefined {
  return highestBy(items, worthOf)[0];
}

/** The item that is worth most, unless another ties with it. */
export function soleBestBy<Item>(items: readonly Item[], worthOf: (item: Item) => number): Item | undefined {
  const best = highestBy(items, worthOf);
  return best.length === 1 ? best[0] : undefined;
}

/** What comes of the first item that anything comes of. The rest are never considered. */
export function firstOf<Item, Found>(
  items: Iterable<Item>,
  consider: (item: Item, index: number) => Found | undefined,
): Found | undefined {
  let index = 0;
  for (const item of items) {
    const found = consider(item, index++);
    if (found !== undefined) return found;
  }
  return undefined;
}
