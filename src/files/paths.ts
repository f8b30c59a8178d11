import type { Path } from './problems';
import type { Data } from './shape';

export function isData(value: unknown): value is Data {
  return typeof value === 'object' && value !== null && !Array.isArray(value);
}

export function valueAt(whole: unknown, path: Path): unknown {
  return path.reduce(
    (part, key) =>
      Array.isArray(part) ? part[Number(key)] : isData(part) && Object.hasOwn(part, key) ? part[key] : undefined,
    whole,
  );
}

/** A copy with one part replaced, or taken out if `value` is undefined. */
export function withValueAt(whole: unknown, [key, ...rest]: Path, value: unknown): unknown {
  if (key === undefined) return value;
  const part = withValueAt(valueAt(whole, [key]), rest, value);
  if (typeof key === 'number') {
    const items = Array.isArray(whole) ? whole : [];
    return part === undefined ? items.toSpliced(key, 1) : items.toSpliced(key, 1, part);
  }
  const fields = { ...(isData(whole) && whole), [key]: part };
  if (part === undefined) delete fields[key];
  return fields;
}
