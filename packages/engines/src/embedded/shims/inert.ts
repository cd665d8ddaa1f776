/**
 * Stands in for an object that only makes sound or pictures. Whatever is read from it, called on it or made with it is
 * another such, and as a number it is 0. What a call returns may be awaited.
 */
export function inert(known: object = {}, awaitable = false): unknown {
  const members = new Map<PropertyKey, unknown>([
    [Symbol.toPrimitive, (hint: string) => (hint === 'string' ? '' : 0)],
    [Symbol.iterator, () => [].values()],
    ['length', 0],
    ['then', undefined],
  ]);
  // A bound function has no fixed properties for a proxy to be held to, and can still be constructed.
  return new Proxy(Object.bind(null), {
    get(_, key) {
      if (awaitable && (key === 'then' || key === 'catch' || key === 'finally'))
        return Promise.prototype[key].bind(Promise.resolve(inert()) as never);
      if (Object.hasOwn(known, key)) return Reflect.get(known, key);
      if (!members.has(key) && typeof key === 'string') members.set(key, inert());
      return members.get(key);
    },
    set: (_, key, value) => Boolean(members.set(key, value)),
    apply: () => inert({}, true),
    construct: () => inert() as object,
  });
}
