// The reader's own input, which would change a replay, and is all there is once they have taken over.
import { handOver, isHandedOver } from '@benchpipe/page/world/handover';
import { overhear, swallow } from '@benchpipe/page/world/patch';
import { actAsIfHidden } from '../frame/leaving.ts';
import { tell } from '../frame/link.ts';
import { reportOverflow } from '../frame/overflow.ts';

const KEYS = ['keydown', 'keyup', 'keypress'];

/** The report keeps the pointer off the frame. Keys still come, when the game takes the focus. Gives what lets the reader in. */
export function keepReaderOut(): () => void {
  for (const type of KEYS)
    overhear<KeyboardEvent>(window, type, (event) => {
      if (!event.isTrusted || isHandedOver) return;
      if (event.key === 'Escape') tell({ type: 'escape' });
      if (event.key !== 'Tab') event.preventDefault();
    });
  swallow(window, [...KEYS, 'resize']);
  // Many a game pauses when its window loses the focus.
  for (const type of ['focus', 'blur'])
    overhear(window, type, (event) => event.target === window && !isHandedOver && event.stopImmediatePropagation());

  const { alert, confirm, prompt } = window;
  const { setPointerCapture, releasePointerCapture, hasPointerCapture } = Element.prototype;
  return () => {
    handOver();
    reportOverflow();
    Object.assign(window, { alert, confirm, prompt });
    Object.assign(Element.prototype, { setPointerCapture, releasePointerCapture, hasPointerCapture });
    overhear(window, 'beforeunload', ({ isTrusted }) => isTrusted && actAsIfHidden());
  };
}
