// Knows which parts of the page have changed, so that a look reads only those again.
import { onSet, overhear, patch } from '../world/patch.ts';

const WATCHED = { subtree: true, childList: true, attributes: true, characterData: true };

const shadows = new WeakMap<Element, ShadowRoot>();
let shadowRoots: ShadowRoot[] = [];
let observer: MutationObserver;
let touched = new Set<Node>();
let count = 0;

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

export function takeTouched(): Set<Node> {
  changeCount();
  const taken = touched;
  touched = new Set();
  return taken;
}

function absorb(records: MutationRecord[]): void {
  for (const record of records) touch(record.target);
}
