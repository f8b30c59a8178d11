import { messageOf } from '#support/words';
import { Store } from './store';

/** Why the last thing to be remembered was not, if it was not. */
export const rememberingProblem = new Store<string | undefined>(undefined);

function write(key: string, text: string): void {
  try {
    localStorage.setItem(key, text);
    rememberingProblem.set(undefined);
  } catch (error) {
    rememberingProblem.set(messageOf(error));
  }
}

function attempt<Outcome>(use: () => Outcome): Outcome | undefined {
  try {
    return use();
  } catch {
    return undefined;
  }
}

/**
 * A value that belongs to this browser, not to any game, and is the same in all its windows.
 * Where storage is refused, it lasts until the page closes.
 */
export function remembered<Value>(
  name: string,
  parse: (stored: string | undefined) => Value,
  make: (value: Value) => string = String,
): Store<Value> {
  const key = `holotable.${name}`;
  const read = () => parse(attempt(() => localStorage.getItem(key)) ?? undefined);
  const store = new Store(read());
  let isEcho = false;
  store.subscribe(() => isEcho || write(key, make(store.get())));
  window.addEventListener('storage', (event) => {
    if (event.key !== key) return;
    isEcho = true;
    store.set(read());
    isEcho = false;
  });
  return store;
}

export function isRemembered(name: string): boolean {
  return Boolean(attempt(() => localStorage.getItem(`holotable.${name}`)));
}

export function preference<Value extends string>(name: string, allowed: readonly Value[], usual: Value): Store<Value> {
  return remembered(name, (stored) => allowed.find((value) => value === stored) ?? usual);
}

/** `check` gets whatever JSON was stored, or undefined, and must make something of it. */
export function rememberedData<Value>(name: string, check: (stored: unknown) => Value): Store<Value> {
  return remembered(name, (stored) => check(attempt(() => JSON.parse(stored ?? ''))), JSON.stringify);
}
