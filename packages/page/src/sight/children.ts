// What is inside an element, as it is drawn, and how much of it a look reads.
import { shadowOf } from './changes.ts';

/** A page with more is read only this far. */
const MOST_CHILDREN = 600;
/** Of a log that keeps growing, only this many nodes or letters are read at each end. */
export const LOG_ENDS = { nodes: 12, letters: 1500 };

/** Calls `take` with each child element and each text. `isLog` is asked when the first few have been taken, and only where there are many. */
export function forEachChild(
  element: Element,
  tag: string,
  take: (child: Element | string) => void,
  isLog: () => boolean,
): void {
  if (tag === 'canvas') return;
  if (tag === 'select' || tag === 'textarea' || tag === 'input') {
    take(fieldText(element, tag));
    return;
  }
  const assigned = tag === 'slot' ? (element as HTMLSlotElement).assignedNodes() : [];
  for (const child of assigned) takeNode(child, take);
  if (assigned.length > 0) return;
  const parent = shadowOf(element) ?? element;
  const folded = tag === 'details' && !element.hasAttribute('open');
  // Most elements hold only text, which is far cheaper to read whole than node by node.
  if (!parent.firstElementChild && !folded) {
    take(parent.textContent ?? '');
    return;
  }
  const { nodes } = LOG_ENDS;
  for (let child = parent.firstChild, at = 0; child && at < MOST_CHILDREN; child = child.nextSibling, at++) {
    const hasMany = at === nodes && parent.childElementCount > 3 * nodes && tag !== 'body';
    if (hasMany && isLog() && !parent.querySelector('button'))
      child = parent.childNodes[parent.childNodes.length - nodes] ?? child;
    if (!folded || (child as Element).localName === 'summary') takeNode(child, take);
  }
}

function fieldText(element: Element, tag: string): string {
  if (tag === 'select') {
    // jsdom lets `selectedOptions` go stale.
    const { options, selectedIndex } = element as HTMLSelectElement;
    return options[selectedIndex]?.textContent ?? '';
  }
  const { type, value } = element as HTMLInputElement;
  return ['checkbox', 'radio', 'range', 'password', 'file', 'color', 'hidden'].includes(type) ? '' : value;
}

function takeNode(node: Node, take: (child: Element | string) => void): void {
  const type = node.nodeType;
  if (type === 1) take(node as Element);
  else if (type === 3) take(node.nodeValue ?? '');
}
