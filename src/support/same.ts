export const isRecord = (value: unknown): value is Record<string, unknown> =>
  typeof value === 'object' && value !== null;

/** Equal as plain data. Positions share most of their parts, and shared parts are not walked. */
export function isSame(one: unknown, other: unknown): boolean {
  if (one === other) return true;
  if (!isRecord(one) || !isRecord(other)) return false;
  if (Array.isArray(one) && Array.isArray(other))
    return one.length === other.length && one.every((item, index) => isSame(item, other[index]));
  for (const key in one) if (!isSame(one[key], other[key])) return false;
  for (const key in other) if (!(key in one) && other[key] !== undefined) return false;
  return true;
}

/** The fields of `after` that differ from those of `before`. */
export function changedFields(before: unknown, after: unknown): Record<string, unknown> {
  const was = isRecord(before) ? before : {};
  return Object.fromEntries(Object.entries(after ?? {}).filter(([key, value]) => !isSame(value, was[key])));
}
