// An element's place in the page as plain data, such as `#garden/3/0`: the first child of the garden's fourth.
import { shadowOf } from '../sight/changes.ts';

const SHADOW = 's';

export function addressOf(element: Element, { byId = true } = {}): string {
  const { id, parentNode: parent } = element;
  if (byId && /^[\w-]+$/.test(id) && document.getElementById(id) === element) return `#${id}`;
  if (element === document.body || !parent || parent === document) return element.localName;
  let index = 0;
  for (let at = element.previousElementSibling; at; at = at.previousElementSibling) index++;
  const above =
    parent.nodeType === 1
      ? addressOf(parent as Element, { byId })
      : `${addressOf((parent as ShadowRoot).host, { byId })}/${SHADOW}`;
  return `${above}/${index}`;
}

export function elementAt(address = ''): Element | undefined {
  const [first = '', ...path] = address.split('/');
  const top = first === 'body' ? document.body : first === 'html' ? document.documentElement : undefined;
  const found = path.reduce<ParentNode | null | undefined>(
    (at, step) => at && (step === SHADOW ? shadowOf(at as Element) : at.children[Number(step)]),
    top ?? document.getElementById(first.slice(1)),
  );
  return (found as Element | null) ?? undefined;
}
