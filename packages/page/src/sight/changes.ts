// Knows which parts of the page have changed, so that a look reads only those again.
import { onSet, overhear, patch } from '../world/patch.ts';

const WATCHED = { subtree: true, childList: true, attributes: true, characterData: true };

/** What may be different about a node. A touch says that something is. */
export type Change = 'touch' | 'attributes' | 'children';

const shadows = new WeakMap<Element, ShadowRoot>();
let shadowRoots: ShadowRoot[] = [];
let observer: MutationObserver;
const changed: Record<Change, Set<Node>> = { touch: new Set(), attributes: new Set(), children: new Set() };
let count = 0;
let mutations = 0;
let mayHavePictures = false;

export function watchChanges(): void {
  observer = new MutationObserver(absorb);
  observer.observe(document, WATCHED);
  patch(
    Element.prototype,
    'attachShadow',
    (original) =>
      function (options) {
        const root: ShadowRoot = original.call(this, options);
        shadows.set(this, root);
        shadowRoots.push(root);
        observer.observe(root, WATCHED);
        touch(this);
        return root;
      },
  );
  // What a field shows changes with no mutation.
  for (const name of ['value', 'checked']) onSet(HTMLInputElement.prototype, name, touch);
  // happy-dom's setters get the object behind the element, which only its options lead back from.
  for (const name of ['value', 'selectedIndex'])
    onSet(HTMLSelectElement.prototype, name, (select) => touch(select.firstElementChild ?? select));
  onSet(HTMLTextAreaElement.prototype, 'value', touch);
  for (const type of ['change', 'beforetoggle'])
    overhear(window, type, (event) => touch(event.composedPath()[0] as Node));
}

/** A person sees closed shadow roots too. */
export function shadowOf(element: Element): ShadowRoot | undefined {
  return shadows.get(element) ?? element.shadowRoot ?? undefined;
}

/** The document and the shadow roots in it. */
export function roots(): (Document | ShadowRoot)[] {
  if (shadowRoots.length === 0) return [document];
  if (shadowRoots.length > 500) shadowRoots = shadowRoots.filter((root) => root.isConnected);
  return [document, ...shadowRoots.filter((root) => root.isConnected)];
}

/** The parent as drawn: through slots and out of shadow roots. */
export function parentOf(node: Node): Node | undefined {
  return (
    (node as Element).assignedSlot ?? node.parentNode ?? (node.nodeType === 11 ? (node as ShadowRoot).host : undefined)
  );
}

/** The element and its ancestors, from the element up. */
export function pathOf(element: Element): Element[] {
  const path: Element[] = [];
  for (let at: Node | undefined = element; at; at = parentOf(at)) if (at.nodeType === 1) path.push(at as Element);
  return path;
}

export function everyMatch<Found extends Element = Element>(selector: string): Found[] {
  const found: Found[] = [];
  for (const root of roots()) {
    const matches = root.querySelectorAll<Found>(selector);
    for (let at = 0, { length } = matches; at < length; at++) found.push(matches[at] as Found);
  }
  return found;
}

export function isWithin(node: Node | undefined, ancestor: Node): boolean {
  let at = node;
  while (at && at !== ancestor) at = parentOf(at);
  return at !== undefined;
}

/** Marks a change that no mutation shows, such as a new listener or a repainted canvas. */
export function touch(node: Node): void {
  changed.touch.add(node);
  count++;
}

/** Goes up whenever anything changes. */
export function changeCount(): number {
  absorb(observer.takeRecords());
  return count;
}

/** The same for what the page has done to its elements, whether or not anyone has looked. */
export function mutationCount(): number {
  changeCount();
  return mutations;
}

/** Whether elements have come, or got another `src`, since the last call. */
export function takeArrivals(): boolean {
  changeCount();
  const arrived = mayHavePictures;
  mayHavePictures = false;
  return arrived;
}

/** Calls `take` with each node that has changed since the last call. */
export function takeChanged(take: (node: Node, change: Change) => void): void {
  changeCount();
  for (const change of ['touch', 'attributes', 'children'] as const) {
    for (const node of changed[change]) take(node, change);
    changed[change].clear();
  }
}

function absorb(records: MutationRecord[]): void {
  for (const record of records) {
    const name = record.attributeName;
    (name ? changed.attributes : changed.children).add(record.target);
    mayHavePictures ||= !name || name === 'src';
  }
  count += records.length;
  mutations += records.length;
}
