/** Copies methods, getters and setters. The page may replace any of them, as it may in a browser. */
export function provide<T extends object>(owner: T, members: object & ThisType<T>): void {
  for (const [name, member] of Object.entries(Object.getOwnPropertyDescriptors(members)))
    Object.defineProperty(owner, name, { ...member, enumerable: false });
}

/** The same, for the members that the engine does not have. */
export function supply<T extends object>(owner: T, members: object & ThisType<T>): void {
  for (const name of Object.keys(members)) if (name in owner) Reflect.deleteProperty(members, name);
  provide(owner, members);
}

/** The parent as drawn: through slots and out of shadow roots. */
export function parentOf(element: Element): Element | undefined {
  const parent = element.parentNode;
  if (parent?.nodeType !== 1) return (parent as ShadowRoot | null)?.host;
  return ((parent as Element).shadowRoot && element.assignedSlot) ?? (parent as Element);
}
