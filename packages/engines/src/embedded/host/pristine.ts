const BUILT_INS = [Object, Array, String, Number, Map, Set, WeakMap, Promise, Error, RegExp, JSON, Math, Date];

/**
 * Notes the properties of `classes`, of Node's built-in ones and of all their prototypes, and returns a way to put
 * them back. A page reaches these through the library's objects, and the next page must not find what it left there.
 * Putting back throws when the page has frozen something.
 */
export function remember(classes: unknown[]): () => void {
  const noted = new Map<object, Map<PropertyKey, PropertyDescriptor>>();
  const note = (value: unknown): void => {
    if (Object(value) !== value || noted.has(value as object)) return;
    const owner = value as object;
    const own = Reflect.ownKeys(owner).map((key) => [key, describe(owner, key)] as const);
    noted.set(owner, new Map(own));
    note(Object.getPrototypeOf(owner));
    note(describe(owner, 'prototype').value);
  };
  for (const value of [...classes.filter((value) => typeof value === 'function'), ...BUILT_INS]) note(value);

  return () => {
    for (const [owner, before] of noted) {
      if (!Object.isExtensible(owner)) throw new Error('the page froze a class of the engine');
      for (const key of Reflect.ownKeys(owner))
        if (!before.has(key)) delete (owner as Record<PropertyKey, unknown>)[key];
      for (const [key, was] of before) {
        const { value, get, set, configurable } = describe(owner, key);
        if (!Object.is(value, was.value) || get !== was.get || set !== was.set || configurable !== was.configurable)
          Object.defineProperty(owner, key, was);
      }
    }
  };
}

function describe(owner: object, key: PropertyKey): PropertyDescriptor {
  return Object.getOwnPropertyDescriptor(owner, key) ?? {};
}
