import { type FromFrame, LEAVE } from '../messages.ts';
import { stayOffline } from './offline.ts';
import { provideStorage } from './storage.ts';
import { openVault, type Vault } from './vault.ts';

/** Time for a database write that was begun on the way out. */
const LAST_WRITES_MS = 150;

/** Runs in a game's frame before the game, and gives it what a sandboxed frame lacks. */
export function prepareFrame(): Vault {
  // A game may declare globals of these names.
  const { parent, setTimeout } = window;
  const tell = (message: FromFrame): void => parent.postMessage(message, '*');
  const vault = openVault((progress) => tell({ type: 'progress', progress }));
  provideStorage(vault);
  stayOffline();
  // On a reload the real events come too late for what they save to be carried over.
  addEventListener('beforeunload', actAsIfHidden);
  addEventListener('message', (event) => {
    if (event.source !== parent || event.data !== LEAVE) return;
    event.stopImmediatePropagation();
    dispatchEvent(new Event('beforeunload', { cancelable: true }));
    setTimeout(() => tell({ type: 'left' }), LAST_WRITES_MS);
  });
  addEventListener('keydown', (event) => {
    if (event.key === 'Escape') setTimeout(() => event.defaultPrevented || tell({ type: 'escape' }));
  });
  document.currentScript?.remove();
  return vault;
}

function actAsIfHidden(): void {
  Object.defineProperties(document, { hidden: { value: true }, visibilityState: { value: 'hidden' } });
  document.dispatchEvent(new Event('visibilitychange', { bubbles: true }));
  dispatchEvent(new PageTransitionEvent('pagehide'));
  dispatchEvent(new Event('unload'));
}
