import { apply, type Patches } from 'mutative';
import { isRecord, isSame } from '#support/same';

/** One difference between two states of a game, as in JSON Patch but with the path as a list. */
export interface Change {
  op: 'add' | 'remove' | 'replace';
  path: (string | number)[];
  value?: unknown;
}

type Path = Change['path'];

/** An item that comes or goes is one change, however many follow it. */
function changesInList(before: readonly unknown[], after: readonly unknown[], path: Path): Change[] {
  const changes: Change[] = [];
  let [from, to] = [0, 0];
  while (from < before.length || to < after.length) {
    const surplus = before.length - from - (after.length - to);
    const isSoon = (item: unknown, list: readonly unknown[], index: number) =>
      item === undefined || list.slice(index + 1, index + 1 + Math.abs(surplus)).some((each) => isSame(each, item));

    if (isSame(before[from], after[to])) {
      [from, to] = [from + 1, to + 1];
    } else if (surplus > 0 && isSoon(after[to], before, from)) {
      changes.push({ op: 'remove', path: [...path, to] });
      from += 1;
    } else if (surplus < 0 && isSoon(before[from], after, to)) {
      changes.push({ op: 'add', path: [...path, to], value: after[to] });
      to += 1;
    } else {
      changes.push(...changesBetween(before[from], after[to], [...path, to]));
      [from, to] = [from + 1, to + 1];
    }
  }
  return changes;
}

/**
 * Only what differs, compared by value. A draft's own patches would repeat the whole of any list that a rule filtered,
 * and would not be the same in a reloaded game.
 */
export function changesBetween(before: unknown, after: unknown, path: Path = []): Change[] {
  if (before === after) return [];
  if (before === undefined) return [{ op: 'add', path, value: after }];
  if (after === undefined) return [{ op: 'remove', path }];
  if (Array.isArray(before) && Array.isArray(after) && before.length > 0 && after.length > 0) {
    return changesInList(before, after, path);
  }
  if (isRecord(before) && isRecord(after) && !Array.isArray(before) && !Array.isArray(after)) {
    return Object.keys({ ...before, ...after })
      .filter((key) => before[key] !== after[key])
      .flatMap((key) => changesBetween(before[key], after[key], [...path, key]));
  }
  return isSame(before, after) ? [] : [{ op: 'replace', path, value: after }];
}

export function applyChanges<Value extends object>(value: Value, changes: readonly Change[]): Value {
  return apply(value, changes as Patches) as Value;
}
