import { onOrder, tell } from './link.ts';

/** Time for a database write that was begun on the way out. */
const LAST_WRITES_MS = 150;

/** Many games save only as their page goes. */
export function saveOnLeaving(): void {
  const { setTimeout } = window;
  // On a reload the real events come too late for what they save to be carried over.
  addEventListener('beforeunload', actAsIfHidden);
  onOrder('leave', () => {
    dispatchEvent(new Event('beforeunload', { cancelable: true }));
    setTimeout(() => tell({ type: 'left' }), LAST_WRITES_MS);
  });
}

export function actAsIfHidden(): void {
  Object.defineProperties(document, { hidden: { value: true }, visibilityState: { value: 'hidden' } });
  document.dispatchEvent(new Event('visibilitychange', { bubbles: true }));
  dispatchEvent(new PageTransitionEvent('pagehide'));
  dispatchEvent(new Event('unload'));
}
