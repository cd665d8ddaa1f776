import dgram from 'node:dgram';
import dns from 'node:dns';
import { syncBuiltinESMExports } from 'node:module';
import net from 'node:net';
import { runInNewContext } from 'node:vm';

/** Prepares this process for pages, before an engine is loaded. Node's permission model leaves the network open. */
export function lockDown(): void {
  const doors: [object, RegExp][] = [
    [net.Socket.prototype, /^connect$/],
    [net.Server.prototype, /^listen$/],
    [dgram.Socket.prototype, /^(?:bind|connect|send)$/],
    ...[dns, dns.promises, dns.Resolver.prototype, dns.promises.Resolver.prototype].map((owner): [object, RegExp] => [
      owner,
      /^(?:lookup|resolve|reverse)/,
    ]),
    [process, /^_?kill$/],
  ];
  for (const [owner, names] of doors) {
    for (const name of Object.getOwnPropertyNames(owner).filter((name) => names.test(name)))
      Object.defineProperty(owner, name, { value: refuse, writable: false, configurable: false });
  }
  syncBuiltinESMExports();
  process.env.TZ = 'UTC';
  // The engines compile code with this. It is an empty realm's, since this realm's is switched off.
  globalThis.Function = runInNewContext('Function');
  hurryZeroTimers();
}

function refuse(): never {
  throw new Error('pages have no access to this');
}

/** The engines queue events with a zero timer. That takes a real millisecond, in which any amount of game time may pass. */
function hurryZeroTimers(): void {
  const { setTimeout: set, clearTimeout: clear } = globalThis;
  const immediates = new WeakSet<object>();
  Object.assign(globalThis, {
    setTimeout(action: (...args: unknown[]) => void, ms?: number, ...args: unknown[]): unknown {
      if (ms) return set(action, ms, ...args);
      const immediate = setImmediate(action, ...args);
      immediates.add(immediate);
      return immediate;
    },
    clearTimeout: (timer: never): void => (immediates.has(timer) ? clearImmediate(timer) : clear(timer)),
  });
}
