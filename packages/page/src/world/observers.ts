// What a browser reports with its next real frame, moved to the game's clock.
import { FRAME_MS, later, onPause } from './clock.ts';
import { isHandedOver } from './handover.ts';
import { setup } from './link.ts';
import { define, patch, swallow } from './patch.ts';

const RESIZE_POLL_MS = 250;

export function installObservers(): void {
  define(window, 'ResizeObserver', polledObserver(resizeEntry));
  define(window, 'IntersectionObserver', polledObserver(intersectionEntry));
  if (!setup.layout) return;
  swallow(window, ['scroll', 'scrollend', 'close']);

  const open = new Set<HTMLDialogElement>();
  for (const name of ['show', 'showModal']) {
    patch(
      HTMLDialogElement.prototype,
      name,
      (original) =>
        function () {
          original.call(this);
          if (this.getRootNode() !== document) swallow(this, ['close']);
          open.add(this);
        },
    );
  }
  onPause(() => {
    for (const dialog of open)
      if (!dialog.open && open.delete(dialog) && !isHandedOver)
        later(0, () => dialog.dispatchEvent(new Event('close')));
  });
}

function polledObserver(entryFor: (target: Element, box: DOMRect) => object): unknown {
  return class {
    #targets = new Set<Element>();
    #callback: (entries: object[], observer: unknown) => void;

    constructor(callback: (entries: object[], observer: unknown) => void) {
      this.#callback = callback;
    }

    observe(target: Element): void {
      let size = '';
      const poll = (): void => {
        if (!this.#targets.has(target)) return;
        if (target.isConnected) later(RESIZE_POLL_MS, poll);
        const box = target.getBoundingClientRect();
        if (size === `${box.width} ${box.height}`) return;
        size = `${box.width} ${box.height}`;
        this.#callback([entryFor(target, box)], this);
      };
      this.#targets.add(target);
      later(FRAME_MS, poll);
    }

    unobserve(target: Element): void {
      this.#targets.delete(target);
    }

    disconnect(): void {
      this.#targets.clear();
    }
  };
}

function resizeEntry(target: Element, contentRect: DOMRect): object {
  const sizes = [{ inlineSize: contentRect.width, blockSize: contentRect.height }];
  return { target, contentRect, contentBoxSize: sizes, borderBoxSize: sizes, devicePixelContentBoxSize: sizes };
}

/** Everything counts as in view, since the player scrolls to whatever it wants. */
function intersectionEntry(target: Element, box: DOMRect): object {
  return { target, isIntersecting: true, intersectionRatio: 1, boundingClientRect: box, intersectionRect: box };
}
