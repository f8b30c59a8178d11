import { Store } from '../parts/store';

/** A setting of this browser's, not of any game's. Where storage is refused, it lasts until the page closes. */
export function preference<Value extends string>(name: string, allowed: readonly Value[], usual: Value): Store<Value> {
  const key = `holotable.${name}`;
  const attempt = <Outcome>(use: (storage: Storage) => Outcome) => {
    try {
      return use(localStorage);
    } catch {
      return undefined;
    }
  };
  const stored = attempt((storage) => storage.getItem(key));
  const store = new Store(allowed.find((value) => value === stored) ?? usual);
  store.subscribe(() => attempt((storage) => storage.setItem(key, store.get())));
  return store;
}
