// Most pages never ask where the pointer is. For those, a step needs no point, and a press needs no fresh layout.
import { patch } from '../world/patch.ts';

const COORDINATES = 'clientX clientY pageX pageY offsetX offsetY screenX screenY layerX layerY x y'.split(' ');

/** How often the page has read an event's coordinates, and whether it has looked up what lies at a point. */
export const pointReads = { count: 0, looksUp: false };

/** The player's own way to ask. */
export const { elementFromPoint } = Document.prototype;

export function watchPointReads(): void {
  for (const name of COORDINATES) {
    const { get } = Object.getOwnPropertyDescriptor(MouseEvent.prototype, name) ?? {};
    Object.defineProperty(MouseEvent.prototype, name, {
      get() {
        pointReads.count++;
        return get?.call(this);
      },
    });
  }
  for (const name of ['elementFromPoint', 'elementsFromPoint']) {
    patch(
      Document.prototype,
      name,
      (original) =>
        function (...args) {
          pointReads.looksUp ||= window.event instanceof MouseEvent;
          return original.apply(this, args);
        },
    );
  }
}
