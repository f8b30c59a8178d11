import { isRecord, isSame } from './same';

/** One difference between two states of a game, as in JSON Patch but with the path as a list. */
export interface Change {
  op: 'add' | 'remove' | 'replace';
  path: (string | number)[];
  value?: unknown;
}

export interface Revision<Value> {
  /** Shares every part that did not change with the original, and is the original if nothing did. */
  value: Value;
  changes: Change[];
}

type Parts = Record<string, unknown>;
type Test = (item: unknown, index: number) => unknown;

const DRAFT = Symbol('draft');

/** A proxy needs a target of the right kind, but these are never read or written. */
const A_LIST = [] as unknown as Parts;
const A_RECORD: Parts = {};

const draftOf = (value: object) => (value as { [DRAFT]?: Draft })[DRAFT];

export const isDraft = (value: object): boolean => draftOf(value) !== undefined;

/**
 * Stands in for a piece of plain data, and takes writes to it in a copy. Immer and mutative do the same for any kind of
 * value, but took a fifth of a game's time, and their copies slowed every later read.
 */
class Draft implements ProxyHandler<Parts> {
  readonly proxy: Parts;
  private parts: Parts;
  /** The keys that were written, or whose values were handed out as drafts. */
  private touched: string[] | undefined;
  /** Kept, since a draft may have been put in a second place. */
  finished: Parts | undefined;

  constructor(private readonly original: Parts) {
    this.parts = original;
    this.proxy = new Proxy(Array.isArray(original) ? A_LIST : A_RECORD, this);
  }

  get(_: Parts, key: string | symbol): unknown {
    if (typeof key === 'symbol') return key === DRAFT ? this : Reflect.get(this.parts, key);
    const value = this.parts[key];
    if (value === Array.prototype.find) return findInDraft;
    if (!isRecord(value) || value !== this.original[key]) return value;
    // A list of plain values is quicker to copy and compare than to watch.
    const handed = Array.isArray(value) && !value.some(isRecord) ? value.slice() : new Draft(value).proxy;
    this.touch(key)[key] = handed;
    return handed;
  }

  set(_: Parts, key: string, value: unknown): boolean {
    this.touch(key)[key] = value;
    return true;
  }

  deleteProperty(_: Parts, key: string): boolean {
    return delete this.touch(key)[key];
  }

  has(_: Parts, key: string): boolean {
    return key in this.parts;
  }

  ownKeys(): (string | symbol)[] {
    return Reflect.ownKeys(this.parts);
  }

  getOwnPropertyDescriptor(target: Parts, key: string): PropertyDescriptor | undefined {
    const descriptor = Reflect.getOwnPropertyDescriptor(this.parts, key);
    return descriptor && { ...descriptor, writable: true, configurable: !Object.hasOwn(target, key) };
  }

  /** The plain data that it has become. `path` is where it stands in the whole. */
  finish(path: Change['path'], changes: Change[]): Parts {
    const { original, parts, touched } = this;
    if (!touched) return original;
    const earlier = changes.length;
    if (Array.isArray(original) && Array.isArray(parts)) {
      for (let index = 0; index < parts.length; index++) {
        if (parts[index] !== original[index] || index >= original.length) this.settle(index, path, changes);
      }
      for (let index = original.length - 1; index >= parts.length; index--) {
        changes.push({ op: 'remove', path: [...path, index] });
      }
    } else {
      for (const key of touched) this.settle(key, path, changes);
    }
    this.finished = changes.length > earlier ? parts : original;
    return this.finished;
  }

  find(test: Test): unknown {
    const index = (this.parts as unknown as unknown[]).findIndex(test);
    return index < 0 ? undefined : this.get(this.parts, String(index));
  }

  private touch(key: string): Parts {
    const { original, touched } = this;
    if (!touched) {
      this.parts = Array.isArray(original) ? (original.slice() as never) : { ...original };
      this.touched = [key];
    } else if (!touched.includes(key)) touched.push(key);
    return this.parts;
  }

  /** Puts plain data at a key, and records how it differs from what was there. */
  private settle(key: string | number, path: Change['path'], changes: Change[]): void {
    const { original, parts } = this;
    const before = original[key];
    const given = parts[key];
    const draft = isRecord(given) ? draftOf(given) : undefined;
    if (draft && draft.original === before && !draft.finished) {
      path.push(key);
      parts[key] = draft.finish(path, changes);
      path.pop();
    } else if (given === undefined && typeof key === 'string') {
      delete parts[key];
      if (before !== undefined) changes.push({ op: 'remove', path: [...path, key] });
    } else {
      const value = undrafted(given);
      // By value, since a reloaded game does not keep identities and must record the same changes.
      const isKept = before !== undefined && isSame(value, before);
      parts[key] = isKept ? before : value;
      const op = before === undefined ? 'add' : 'replace';
      if (!isKept) changes.push({ op, path: [...path, key], value });
    }
  }
}

/** Stands in for a list's `find`, since only the item that is found needs a draft. */
function findInDraft(this: object, test: Test): unknown {
  return draftOf(this)?.find(test);
}

/** A new value may hold drafts, as a filtered list does. */
function undrafted(value: unknown): unknown {
  if (!isRecord(value)) return value;
  const draft = draftOf(value);
  if (draft) return draft.finished ?? draft.finish([], []);
  const settle = (key: string | number) => {
    const part = undrafted(value[key]);
    if (part !== value[key]) value[key] = part;
  };
  if (Array.isArray(value)) for (let index = 0; index < value.length; index++) settle(index);
  else for (const key in value) if (isRecord(value[key])) settle(key);
  return value;
}

/** What plain data would be after the recipe's writes. The original stays as it is. `path` leads to it in a larger whole. */
export function revise<Value extends object>(
  original: Value,
  recipe: (draft: Value) => void,
  path: Change['path'] = [],
): Revision<Value> {
  const draft = new Draft(original as Parts);
  recipe(draft.proxy as Value);
  const changes: Change[] = [];
  return { value: draft.finish(path, changes) as Value, changes };
}
