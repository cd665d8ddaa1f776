// What the last look found of each element, and which of that is out of date. Most games write their whole display
// again on every tick, and nearly all of it comes out as it was.
import { type Attributes, attributesOf } from './attributes.ts';
import { type Change, parentOf, shadowOf } from './changes.ts';
import { forEachChild } from './children.ts';
import type { Placed } from './controls.ts';
import { hasReveals } from './hover.ts';
import type { Part } from './parts.ts';
import { marksOf } from './styles.ts';

export interface Seen extends Placed {
  part: Part;
  parent?: Seen;
  /** Absent where it is not drawn. */
  children?: (Seen | string)[];
  /** Counts the readings of its children. A child that was not in the latest may have changed unwatched. */
  listing: number;
  listedIn: number;
  /** It has so many children that some may have been passed over. */
  isLong: boolean;
  holdsControls: boolean;
  stale?: 'itself' | 'inside';
}

let seen = new WeakMap<Node, Seen>();

export function seenOf(element: Element): Seen | undefined {
  return seen.get(element);
}

export function keep(one: Seen): void {
  seen.set(one.element, one);
}

export function forgetAll(): void {
  seen = new WeakMap();
}

/** A mutation counts only if the element reads differently for it. */
export function noteChange(node: Node, change: Change): void {
  let one = seen.get(node);
  for (let at: Node | undefined = node; at && !one; one = at && seen.get(at)) at = parentOf(at);
  if (!one || one.stale === 'itself') return;
  const isOwnAttribute = change === 'attributes' && one.element === node;
  // A host's children are drawn in its slots.
  const slots = isOwnAttribute ? undefined : shadowOf(one.element)?.querySelectorAll('slot');
  if (slots) for (const slot of slots) if (seen.has(slot)) noteChange(slot, change === 'touch' ? change : 'children');
  if (isOwnAttribute ? hasSameAttributes(one) : change !== 'touch' && hasSameChildren(one)) return;
  one.stale = 'itself';
  for (let above = one.parent; above; above = above.parent) above.stale ??= 'inside';
}

function hasSameChildren({ element, tag, children, isLong }: Seen): boolean {
  if (isLong) return false;
  // What is hidden matters only where a hover may bring it up.
  if (!children) return !hasReveals();
  let [at, isSame] = [0, true];
  const compare = (child: Element | string): void => {
    const old = children[at++];
    isSame &&= child === (typeof old === 'object' ? old.element : old);
  };
  forEachChild(element, tag, compare, () => true);
  return isSame && at === children.length;
}

/** An inline style that only fills a progress bar changes nothing that is read. */
function hasSameAttributes(one: Seen): boolean {
  const [old, attributes] = [one.attributes, attributesOf(one.element)];
  if (differsFrom(old, attributes) || differsFrom(attributes, old)) return false;
  if (attributes.style === old.style) return true;
  one.attributes = attributes;
  return !one.holdsControls && marksOf(one.element, attributes) === one.marks;
}

function differsFrom(other: Attributes, attributes: Attributes): boolean {
  for (const name in attributes) if (name !== 'style' && attributes[name] !== other[name]) return true;
  return false;
}
