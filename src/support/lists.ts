export function sum(numbers: readonly number[]): number {
  return numbers.reduce((total, number) => total + number, 0);
}

/** `count` whole numbers, starting at `first`. */
export function sequence(count: number, first = 0): number[] {
  const numbers: number[] = [];
  for (let index = 0; index < count; index++) numbers.push(first + index);
  return numbers;
}

export function unique<Item>(items: readonly Item[]): Item[] {
  return [...new Set(items)];
}

export function hasRepeats(items: readonly unknown[]): boolean {
  return new Set(items).size < items.length;
}

export function groupBy<Item>(items: readonly Item[], keyOf: (item: Item) => string): Item[][] {
  const groups = new Map<string, Item[]>();
  for (const item of items) {
    const key = keyOf(item);
    const group = groups.get(key);
    if (group) group.push(item);
    else groups.set(key, [item]);
  }
  return [...groups.values()];
}

export function clamp(value: number, lowest: number, highest: number): number {
  return Math.min(highest, Math.max(lowest, value));
}

/** With the item in or out; by default, the other way from now. */
export function toggled<Item>(items: readonly Item[], item: Item, isOn = !items.includes(item)): Item[] {
  const others = items.filter((other) => other !== item);
  return isOn ? [...others, item] : others;
}

/** The first list, and those of the second whose id it lacks. */
export function mergeById<Item extends { id: string }>(own: readonly Item[], others: readonly Item[]): Item[] {
  return [...own, ...others.filter(({ id }) => own.every((item) => item.id !== id))];
}

export function withId<Item extends { id: string }>(items: readonly Item[], id: string): Item | undefined {
  return items.find((item) => item.id === id);
}
