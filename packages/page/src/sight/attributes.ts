/** An element's attributes by name. A call into the page's DOM costs far more than a lookup here. */
export type Attributes = Record<string, string | undefined>;

export function attributesOf(element: Element): Attributes {
  const attributes: Attributes = {};
  for (const name of element.getAttributeNames()) attributes[name] = element.getAttribute(name) ?? '';
  return attributes;
}
