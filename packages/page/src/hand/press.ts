import { parentOf } from '../sight/changes.ts';
import { hasListener, listensFor } from '../sight/listeners.ts';
import type { Control } from '../sight/view.ts';
import { catchUp, settle, wait } from '../world/clock.ts';
import { setup } from '../world/link.ts';
import { announceInput } from './keyboard.ts';
import { type Target, topmostAt } from './reach.ts';

const HOVER_EVENTS = {
  out: ['pointerout', 'mouseout'],
  leave: ['pointerleave', 'mouseleave'],
  over: ['pointerover', 'mouseover'],
  enter: ['pointerenter', 'mouseenter'],
  move: ['pointermove', 'mousemove'],
};

type Hover = keyof typeof HOVER_EVENTS;

let hovered: Element | undefined;

/** A whole press of the mouse at a point: move, down, up and click, each on whatever is on top by then. */
export async function press(target: Target, holdMs = 0): Promise<void> {
  const current = (element: Element): Element =>
    element.isConnected || !setup.layout ? element : (topmostAt(target) ?? element);
  moveTo(target);
  let element = current(target.element);
  if (isDisabled(element)) return;
  if (fire(element, 'pointerdown', target)) fire(element, 'mousedown', target);
  if (holdMs > 0) await wait(holdMs);
  // A node rebuilt under the pointer still gets its click here. `keeps-clicks` is what reports such pages.
  element = current(element);
  const followsLink = pathOf(element).some(
    (at) => at.localName === 'a' && /^\s*javascript:(?!\s*void|;)/i.test(at.getAttribute('href') ?? ''),
  );
  fire(element, 'pointerup', target);
  fire(element, 'mouseup', target);
  if (element.localName === 'select') chooseNext(element as HTMLSelectElement);
  else fire(element, 'click', target);
  if (hasListener('dblclick') && pathOf(element).some((at) => listensFor(at, 'dblclick')))
    fire(current(element), 'dblclick', target);
  // A link's `javascript:` address runs as a task of its own, and what that queues in the next.
  for (let turns = followsLink ? 2 : 0; turns > 0; turns--) await settle();
  await catchUp();
}

/** A link to another page or a download: pressing it would end the play, or teach nothing. */
export function leadsAway({ element }: Control): boolean {
  if (element.localName === 'label')
    return ((element as HTMLLabelElement).control as HTMLInputElement | null)?.type === 'file';
  return element.localName === 'a' && !/^(?:#|javascript:|$)/i.test(element.getAttribute('href')?.trim() ?? '');
}

function chooseNext(select: HTMLSelectElement): void {
  const options = [...select.options];
  const next = [...options.slice(select.selectedIndex + 1), ...options].find((option) => !option.disabled);
  if (next) next.selected = true;
  announceInput(select);
}

function moveTo(target: Target): void {
  if (hovered !== target.element) {
    const [from, to] = [hovered?.isConnected ? pathOf(hovered) : [], pathOf(target.element)];
    const crossings: [Element[], Hover][] = [
      [from.slice(0, 1), 'out'],
      [from.filter((element) => !to.includes(element)), 'leave'],
      [to.slice(0, 1), 'over'],
      [to.filter((element) => !from.includes(element)).reverse(), 'enter'],
    ];
    for (const [elements, type] of crossings) for (const element of elements) hover(element, type, target);
    hovered = target.element;
  }
  hover(target.element, 'move', target);
}

/** Most pages hear none of these, and a game takes thousands. */
function hover(element: Element, type: Hover, target: Target): void {
  for (const name of HOVER_EVENTS[type])
    if (hasListener(name) || listensFor(element, name)) fire(element, name, target);
}

function fire(element: Element, type: string, { x, y }: Target): boolean {
  const bubbles = !/enter|leave/.test(type);
  const Kind = /^pointer|^click/.test(type) ? PointerEvent : MouseEvent;
  return element.dispatchEvent(
    new Kind(type, {
      bubbles,
      cancelable: bubbles,
      composed: bubbles,
      view: setup.layout ? window : undefined,
      clientX: x,
      clientY: y,
      screenX: x,
      screenY: y,
      buttons: type.endsWith('down') ? 1 : 0,
      detail: /click|mousedown|mouseup/.test(type) ? 1 : 0,
      pointerId: 1,
      pointerType: 'mouse',
      isPrimary: true,
    }),
  );
}

function isDisabled(element: Element): boolean {
  return pathOf(element).some((at) => at.localName === 'button' && (at as HTMLButtonElement).disabled);
}

function pathOf(element: Element): Element[] {
  const path: Element[] = [];
  for (let at: Node | undefined = element; at; at = parentOf(at)) if (at.nodeType === 1) path.push(at as Element);
  return path;
}
