// A drag: with the pointer alone, or as the browser's own drag and drop where it starts on something draggable.
import { pathOf } from '../sight/changes.ts';
import { catchUp, FRAME_MS, wait } from '../world/clock.ts';
import { setup } from '../world/link.ts';
import { define } from '../world/patch.ts';
import { BUTTON, buttonDown, buttonUp, cancelPointer, eventOf, moveTo, placeAt } from './mouse.ts';
import { type Target, topmostAt } from './reach.ts';

/** How far along its way the pointer is in each frame. It rests at the end, as a hand does. */
const WAY = [0.1, 0.4, 0.7, 1, 1];

export const DRAG_MS = WAY.length * Math.round(FRAME_MS);

export async function drag(from: Target, to: Target): Promise<void> {
  moveTo(from);
  const pressed = buttonDown(BUTTON.left);
  const source =
    pressed &&
    pathOf(pressed).find((element) =>
      element.matches('[draggable=true], img:not([draggable]), a[href]:not([draggable])'),
    );
  let carrying: DragAndDrop | undefined;
  for (const [at, share] of WAY.entries()) {
    await catchUp('gesture');
    await wait(FRAME_MS);
    const target = along(from, to, share);
    if (carrying) carrying.moveTo(target);
    else moveTo(target);
    if (at === 0 && source?.isConnected) carrying = DragAndDrop.begin(source);
  }
  if (carrying) carrying.drop();
  else buttonUp();
}

function along(from: Target, to: Target, share: number): Target {
  const point = { x: Math.round(from.x + (to.x - from.x) * share), y: Math.round(from.y + (to.y - from.y) * share) };
  return { ...point, element: (setup.layout && topmostAt(point)) || (share < 0.5 ? from : to).element };
}

/** What a drag carries. A `DataTransfer` that a script makes ignores its effects. */
class Parcel {
  effectAllowed = 'uninitialized';
  dropEffect = 'none';
  readonly files = [];
  readonly items = [];
  readonly #data = new Map<string, string>();

  get types(): string[] {
    return [...this.#data.keys()];
  }

  setData(type: string, data: unknown): void {
    this.#data.set(fullType(type), String(data));
  }

  getData(type: string): string {
    return this.#data.get(fullType(type)) ?? '';
  }

  clearData(): void {
    this.#data.clear();
  }

  setDragImage(): void {}
}

function fullType(type: string): string {
  return type.toLowerCase().replace(/^text$/, 'text/plain');
}

class DragAndDrop {
  readonly #parcel = new Parcel();
  readonly #source: Element;
  #over: Element | undefined;
  #isAllowed = false;

  constructor(source: Element) {
    this.#source = source;
  }

  /** Undefined if the page refuses it. */
  static begin(source: Element): DragAndDrop | undefined {
    const begun = new DragAndDrop(source);
    if (!begun.#send(source, 'dragstart')) return undefined;
    cancelPointer();
    return begun;
  }

  moveTo(target: Target): void {
    placeAt(target);
    const parcel = this.#parcel;
    const left = this.#over;
    this.#over = target.element;
    this.#send(this.#source, 'drag');
    const allowed = parcel.effectAllowed.replace(/^(?:uninitialized|all)$/, 'copy move link').toLowerCase();
    parcel.dropEffect = /copy|move|link/.exec(allowed)?.[0] ?? 'none';
    const isTaken = !this.#send(target.element, left === target.element ? 'dragover' : 'dragenter');
    if (left && left !== target.element) this.#send(left, 'dragleave');
    this.#isAllowed = isTaken && parcel.dropEffect !== 'none' && allowed.includes(parcel.dropEffect);
  }

  /** A drop happens only where the page has said that it may. */
  drop(): void {
    if (!this.#isAllowed) this.#parcel.dropEffect = 'none';
    if (this.#over) this.#send(this.#over, this.#isAllowed ? 'drop' : 'dragleave');
    this.#send(this.#source, 'dragend');
  }

  #send(element: Element, type: string): boolean {
    const event = eventOf(type, {}, setup.layout ? DragEvent : MouseEvent);
    define(event, 'dataTransfer', this.#parcel);
    return element.dispatchEvent(event);
  }
}
