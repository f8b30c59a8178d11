import { Store } from '../parts/store';

function attempt<Outcome>(use: (storage: Storage) => Outcome): Outcome | undefined {
  try {
    return use(localStorage);
  } catch {
    return undefined;
  }
}

/** Text that belongs to this browser, not to any game. Where storage is refused, it lasts until the page closes. */
export function remembered<Value extends string>(
  name: string,
  parse: (stored: string | undefined) => Value,
): Store<Value> {
  const key = `holotable.${name}`;
  const store = new Store(parse(attempt((storage) => storage.getItem(key)) ?? undefined));
  store.subscribe(() => attempt((storage) => storage.setItem(key, store.get())));
  return store;
}

export function preference<Value extends string>(name: string, allowed: readonly Value[], usual: Value): Store<Value> {
  return remembered(name, (stored) => allowed.find((value) => value === stored) ?? usual);
}
