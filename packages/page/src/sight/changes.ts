// Knows which parts of the page have changed, so that a look reads only those again.
import { onSet, overhear, patch } from '../world/patch.ts';

const WATCHED = { subtree: true, childList: true, attributes: true, characterData: true };

const shadows = new WeakMap<Element, ShadowRoot>();
let shadowRoots: ShadowRoot[] = [];
let observer: MutationObserver;
let touched = new Set<Node>();
let mutated = new Set<Node>();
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
  for (const name of ['value', 'selectedIndex']) onSet(HTMLSelectElement.prototype, name, touch);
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
  return roots().flatMap((root) => [...root.querySelectorAll<Found>(selector)]);
}

export function isWithin(node: Node | undefined, ancestor: Node): boolean {
  let at = node;
  while (at && at !== ancestor) at = parentOf(at);
  return at !== undefined;
}

/** Marks a change that no mutation shows, such as a new listener or a repainted canvas. */
export function touch(node: Node): void {
  touched.add(node);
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
export function takeChanged(take: (node: Node, isMutation: boolean) => void): void {
  changeCount();
  if (touched.size + mutated.size === 0) return;
  const [byTouch, byMutation] = [touched, mutated];
  [touched, mutated] = [new Set(), new Set()];
  for (const node of byTouch) take(node, false);
  for (const node of byMutation) take(node, true);
}

function absorb(records: MutationRecord[]): void {
  for (const record of records) mutated.add(record.target);
  count += records.length;
  mutations += records.length;
  mayHavePictures ||= records.some(({ type, attributeName }) => type === 'childList' || attributeName === 'src');
}
