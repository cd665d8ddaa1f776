import { gameMs, settle } from './clock.ts';
import { requested } from './network.ts';
import { define, overhear, swallow } from './patch.ts';
import { flushStorage } from './storage.ts';

const { pathname } = location;
const { replaceState } = history;

let reloadsAsked = 0;
let left = false;

interface NavigateEvent extends Event {
  destination: { url: string; sameDocument: boolean };
  sourceElement?: Element | null;
  downloadRequest: string | null;
}

/** Keeps the page where it is: links away, downloads and its own reloads come to nothing. */
export function installLeaving(): void {
  const { navigation } = window as { navigation?: EventTarget };
  if (navigation) {
    overhear<NavigateEvent>(navigation, 'navigate', (event) => {
      if (left || event.destination.sameDocument) return;
      event.preventDefault();
      // Following a link is the player's doing, not a request by the page.
      if (event.downloadRequest === null && !event.sourceElement?.matches('a')) triedToNavigate(event.destination.url);
    });
  }
  // These were sent by `leave` already, while errors could still be reported.
  swallow(window, ['beforeunload', 'pagehide', 'unload', 'visibilitychange']);
}

function triedToNavigate(url: string): void {
  if (url.split(/[?#]/)[0] === location.href.split(/[?#]/)[0]) reloadsAsked++;
  else requested(url);
}

/** How often the page has tried to reload itself, which is how many a game starts over. */
export function reloadCount(): number {
  return reloadsAsked;
}

/** Tells the page that it is closing and lets it save. Returns the game time, for the next load to go on from. */
export async function leave(): Promise<number> {
  window.dispatchEvent(new Event('beforeunload', { cancelable: true }));
  window.dispatchEvent(new Event('pagehide'));
  define(document, 'visibilityState', 'hidden');
  define(document, 'hidden', true);
  document.dispatchEvent(new Event('visibilitychange', { bubbles: true }));
  window.dispatchEvent(new Event('unload'));
  // No server answers at a path that the page has given itself.
  if (location.pathname !== pathname)
    replaceState.call(history, history.state, '', location.origin + pathname + location.search + location.hash);
  await settle();
  flushStorage();
  left = true;
  return gameMs();
}
