/** The list with or without an item. */
export function toggled<Item>(items: readonly Item[], item: Item, isOn: boolean): Item[] {
  return [...items.filter((each) => each !== item), ...(isOn ? [item] : [])];
}
