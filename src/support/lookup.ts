/** For look-ups that the rules guarantee. A miss is a fault in the program, and is named as one. */
export function required<Value>(value: Value | null | undefined, what: string): Value {
  if (value === undefined || value === null) throw new Error(`There is no ${what}.`);
  return value;
}

/** Looks up a key that came from outside, which might be `constructor` or the like. */
export function entryOf<Value>(record: Readonly<Record<string, Value>>, key: string): Value | undefined {
  return key in Object.prototype && !Object.hasOwn(record, key) ? undefined : record[key];
}

/** The entry for a key, which is made and kept if it is new. */
export function getOrCreate<Key, Value>(
  known: { get(key: Key): Value | undefined; set(key: Key, value: Value): unknown },
  key: Key,
  make: () => Value,
): Value {
  const found = known.get(key);
  if (found !== undefined) return found;
  const made = make();
  known.set(key, made);
  return made;
}
