import { installMouse } from './hand/mouse.ts';
import { watchPointReads } from './hand/point-reads.ts';
import { beginLog, sendSteps } from './log/log.ts';
import { PORT, type Port, type Setup } from './protocol.ts';
import { watchCanvases } from './sight/canvas-hooks.ts';
import { watchChanges } from './sight/changes.ts';
import { watchListeners } from './sight/listeners.ts';
import { installAnimations } from './world/animations.ts';
import { installClock, settle } from './world/clock.ts';
import { installDialogs } from './world/dialogs.ts';
import { watchErrors } from './world/errors.ts';
import { noteGlobals } from './world/globals.ts';
import { installLeaving } from './world/leaving.ts';
import { connect } from './world/link.ts';
import { installMessages } from './world/messages.ts';
import { installNetwork } from './world/network.ts';
import { installObservers } from './world/observers.ts';
import { overhear } from './world/patch.ts';
import { track } from './world/pending.ts';
import { installRandom } from './world/random.ts';
import { watchRealWork } from './world/real-work.ts';
import { bufferStorage, redateCookies } from './world/storage.ts';
import { installWorkers } from './world/workers.ts';

/** Offers `tasks` to the engine. Each runs once the page has loaded, and the steps that it took are sent after it. */
export function openPort(tasks: Record<string, (orders: never) => unknown>): void {
  const loaded = new Promise((resolve) =>
    overhear(document, 'readystatechange', () => document.readyState === 'complete' && resolve(0)),
  );
  const port: Port = {
    install,
    async run(task, orders) {
      await loaded;
      await settle();
      const result = await tasks[task]?.(JSON.parse(orders) as never);
      await settle();
      sendSteps();
      return JSON.stringify(result ?? null);
    },
    waitFor:
      (load) =>
      (...args) =>
        track(load(...args)),
  };
  Object.defineProperty(window, PORT, { value: port });
}

/** Puts the page in a world of our making, before its first script runs. */
function install(setup: Setup, send: (json: string) => void): void {
  connect(setup, send);
  installNetwork();
  installDialogs();
  installMouse();
  // A frame inside the page is kept offline and quiet, but is not played.
  if (window.top !== window.self) return;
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
  if (setup.layout) {
    bufferStorage();
    watchPointReads();
  }
  watchCanvases();
  beginLog();
  // Last, so that our own listeners are not taken for the page's.
  watchListeners();
  noteGlobals();
}
