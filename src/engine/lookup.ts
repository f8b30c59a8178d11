/** For look-ups that the rules guarantee. A miss is a fault in the program, and is named as one. */
export function required<Value>(value: Value | null | undefined, what: string): Value {
  if (value === undefined || value === null) throw new Error(`There is no ${what}.`);
  return value;
}

/** Looks up a key that came from outside, which might be `constructor` or the like. */
export function entryOf<Value>(record: Readonly<Record<string, Value>>, key: string): Value | undefined {
  return Object.hasOwn(record, key) ? record[key] : undefined;
}

/** For work that is asked for several times of the same state, which never changes once made. */
export function lastRemembered<Given, Value>(work: (given: Given) => Value): (given: Given) => Value {
  let last: { given: Given; value: Value } | undefined;
  return (given) => {
    if (last?.given !== given) last = { given, value: work(given) };
    return last.value;
  };
}
