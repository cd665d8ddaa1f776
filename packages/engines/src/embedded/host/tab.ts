import { readFileSync } from 'node:fs';
import { Script } from 'node:vm';
import { MessageChannel, moveMessagePortToContext, receiveMessageOnPort } from 'node:worker_threads';
import { distPath } from '@benchpipe/io';
import { PORT, type Port, type Setup } from '@benchpipe/page';
import * as databases from 'fake-indexeddb';
import { playerSource, withOwnGlobals } from '../../player-source.ts';
import { type Bridge, INSTALL, type Install, type Shims, type Stores } from '../bridge.ts';
import type { EmbeddedName } from '../protocol.ts';
import type { Dom, Inside, PageWindow } from './dom.ts';
import { remember } from './pristine.ts';
import { scriptRunner } from './scripts.ts';
import { beat, read, report } from './wire.ts';

const SHIMS = new Script(withOwnGlobals(readFileSync(distPath('shims.page.js'), 'utf8')), { filename: 'shims' });
const PLAYER = new Script(playerSource(), { filename: 'player' });
const DATABASE_CLASSES = Object.entries(databases).filter(([name]) => name.startsWith('IDB'));

let restore: (() => void) | undefined;

/** One page and its storage. Each load gets a new window. */
export class HostedTab {
  shims: Shims | undefined;
  readonly #stores: Stores = { localStorage: new Map(), sessionStorage: new Map(), cookies: new Map() };
  readonly #indexedDB = new databases.IDBFactory();
  #port: Port | undefined;
  #cleanups: (() => unknown)[] = [];

  constructor(
    readonly engine: EmbeddedName,
    readonly dom: Dom,
    readonly url: string,
    readonly html: string,
  ) {
    restore ??= remember([...dom.shared, ...DATABASE_CLASSES.map(([, value]) => value)]);
  }

  async load(setup: Setup): Promise<void> {
    await this.unload();
    this.#cleanups.unshift(this.dom.open(this.url, this.html, (window) => this.#prepare(window, setup)));
    await this.shims?.finish();
  }

  async run(task: string, orders: string): Promise<string | undefined> {
    return this.#port?.run(task, orders);
  }

  async unload(): Promise<void> {
    this.shims = undefined;
    restore?.();
    for (const cleanup of this.#cleanups.splice(0)) await cleanup();
  }

  #prepare(window: PageWindow, setup: Setup): Shims {
    const isCurrent = (): boolean => this.shims === shims || !shims;
    let shims: Shims | undefined;
    const bridge: Bridge = {
      engine: this.engine,
      html: this.html,
      stores: this.#stores,
      send: (json) => isCurrent() && report({ type: 'message', json }),
      beat,
      read: (url, as) => (isCurrent() ? read(url, as) : null),
      defer: (action) => void setImmediate(() => isCurrent() && action()),
      disownHandler: this.dom.disownHandler,
      clone: this.#cloner(window),
      ...scriptRunner(window, (error) => shims?.threw(error)),
    };
    this.#lendDatabases(window, bridge);
    SHIMS.runInContext(window);
    shims = (Reflect.get(window, INSTALL) as Install)(bridge);
    Reflect.deleteProperty(window, INSTALL);
    this.shims = shims;
    PLAYER.runInContext(window);
    this.#port = Reflect.get(window, PORT) as Port;
    this.#port.install(setup, shims.relay);
    shims.arm();
    return shims;
  }

  /** A message port builds what it receives in its own realm, and `structuredClone` only in this one. */
  #cloner(window: PageWindow): Bridge['clone'] {
    const { port1, port2 } = new MessageChannel();
    const inPage = moveMessagePortToContext(port2, window);
    this.#cleanups.push(() => port1.close());
    return (value) => {
      port1.postMessage(value);
      return receiveMessageOnPort(inPage)?.message;
    };
  }

  #lendDatabases(window: PageWindow, { clone }: Bridge): void {
    const indexedDB = this.#indexedDB;
    Object.assign(window, Object.fromEntries(DATABASE_CLASSES), { indexedDB });
    // fake-indexeddb copies values with this.
    globalThis.structuredClone = clone;
    // A connection that the page left open would hold up the next load's upgrade.
    this.#cleanups.push(() => {
      for (const { connections } of (indexedDB as Inside)._databases.values()) connections.length = 0;
    });
  }
}
