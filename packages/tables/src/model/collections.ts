/** `Map.groupBy`, which Node 20 lacks. No group is empty. */
export function groupBy<T, K>(items: Iterable<T>, keyOf: (item: T) => K): Map<K, [T, ...T[]]> {
  const groups = new Map<K, [T, ...T[]]>();
  for (const item of items) {
    const key = keyOf(item);
    const group = groups.get(key);
    if (group) group.push(item);
    else groups.set(key, [item]);
  }
  return groups;
}

export function present<T>(values: (T | undefined)[]): T[] {
  return values.filter((value) => value !== undefined);
}

export function distinct<T>(values: (T | undefined)[]): T[] {
  return present([...new Set(values)]);
}

const collator = new Intl.Collator('en', { numeric: true });

/** Alphabetical, with D2 before D10. */
export function naturalOrder(a: string, b: string): number {
  return collator.compare(a, b);
}
