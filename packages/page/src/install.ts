import { installMouse } from './hand/mouse.ts';
import { watchPointReads } from './hand/point-reads.ts';
import { beginLog } from './log/log.ts';
import type { Setup } from './protocol.ts';
import { watchCanvases } from './sight/canvas-hooks.ts';
import { watchChanges } from './sight/changes.ts';
import { watchListeners } from './sight/listeners.ts';
import { installAnimations } from './world/animations.ts';
import { installClock } from './world/clock.ts';
import { installDialogs } from './world/dialogs.ts';
import { watchErrors } from './world/errors.ts';
import { noteGlobals } from './world/globals.ts';
import { installLeaving } from './world/leaving.ts';
import { connect } from './world/link.ts';
import { installMessages } from './world/messages.ts';
import { installNetwork } from './world/network.ts';
import { installObservers } from './world/observers.ts';
import { installRandom } from './world/random.ts';
import { watchRealWork } from './world/real-work.ts';
import { bufferStorage, redateCookies } from './world/storage.ts';
import { installWorkers } from './world/workers.ts';

/** Puts the page in a world of our making, before its first script runs. */
export function install(setup: Setup, send: (json: string) => void): void {
  connect(setup, send);
  installNetwork();
  installDialogs();
  installMouse();
  // A frame inside the page is kept offline and quiet, but is not played.
  if (window.top !== window.self && !setup.isWatched) return;
  watchErrors();
  installLeaving();
  installRandom();
  installClock();
  watchChanges();
  if (!setup.realTime) {
    watchRealWork();
    installAnimations();
    installObservers();
    installMessages();
    installWorkers();
    redateCookies();
  }
  if (setup.layout) watchPointReads();
  if (setup.layout && !setup.isWatched) bufferStorage();
  watchCanvases();
  beginLog();
  // Last, so that our own listeners are not taken for the page's.
  watchListeners();
  noteGlobals();
}
