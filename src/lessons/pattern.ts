import { isRecord } from '#support/same';

/**
 * Whether a value has all that the pattern names. `{atLeast: 3}` and `{atMost: 3}` stand for numbers,
 * `{not: …}` for anything else, and `{includes: …}` for a list with such an item.
 */
export function matches(pattern: unknown, value: unknown): boolean {
  if (!isRecord(pattern)) return pattern === (value ?? null);
  return Object.entries(pattern).every(([key, wanted]) => {
    if (key === 'atLeast') return typeof value === 'number' && value >= Number(wanted);
    if (key === 'atMost') return typeof value === 'number' && value <= Number(wanted);
    if (key === 'not') return !matches(wanted, value);
    if (key === 'includes') return Array.isArray(value) && value.some((item) => matches(wanted, item));
    return isRecord(value) && matches(wanted, value[key]);
  });
}
