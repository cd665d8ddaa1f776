import { watchPointReads } from '../hand/reach-memory.ts';
import type { Setup } from '../protocol.ts';
import { watchCanvases } from '../sight/canvas-hooks.ts';
import { watchChanges } from '../sight/changes.ts';
import { watchListeners } from '../sight/listeners.ts';
import { installAnimations } from './animations.ts';
import { installClock } from './clock.ts';
import { installDialogs } from './dialogs.ts';
import { watchErrors } from './errors.ts';
import { noteGlobals } from './globals.ts';
import { installLeaving } from './leaving.ts';
import { connect } from './link.ts';
import { installNetwork } from './network.ts';
import { installObservers } from './observers.ts';
import { watchPendingWork } from './pending.ts';
import { installRandom } from './random.ts';
import { bufferStorage, redateCookies } from './storage.ts';
import { installWorkers } from './workers.ts';

/** Puts the page in a world of our making, before its first script runs. */
export function installWorld(setup: Setup, send: (json: string) => void): void {
  connect(setup, send);
  installNetwork();
  installDialogs();
  // A frame inside the page is kept offline and quiet, but is not played.
  if (window.top !== window.self) return;
  watchErrors();
  installLeaving();
  installRandom();
  installClock();
  if (!setup.realTime) {
    watchPendingWork();
    installAnimations();
    installObservers();
    installWorkers();
    redateCookies();
  }
  if (setup.layout) {
    bufferStorage();
    watchPointReads();
  }
  watchChanges();
  watchCanvases();
  // Last, so that our own listeners are not taken for the page's.
  watchListeners();
  noteGlobals();
}
