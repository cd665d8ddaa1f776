import { decodeLoosely } from '@benchpipe/io';
import type { LibraryKind } from '@benchpipe/libraries';
import { awakeTimeout } from '@benchpipe/processes';
import type { Engine, TabListener } from '../engine.ts';
import { isElsewhere, pathOn, type Site, urlOf } from '../site.ts';
import { Host } from './host.ts';
import { type Answer, type EmbeddedName, type Order, SPENT, type Use } from './protocol.ts';

/** jsdom or happy-dom, in a child process that is kept from tab to tab for as long as it behaves. */
export function embeddedEngine(name: EmbeddedName): Engine {
  let kept: Host | undefined;
  return {
    name,
    async open(site, listener) {
      // A browser's parser does this to line ends, and happy-dom's does not.
      const order: Order = { type: 'open', url: urlOf(site), html: site.html.replace(/\r\n?/g, '\n') };
      if (!kept || (await askBriefly(kept, order)) === SPENT) {
        kept = new Host(name);
        await kept.ask(order);
      }
      const host = kept;
      host.guest = { ...listener, read: (url, as) => read(site, listener, url, as) };
      return {
        load: async (setup) => void (await host.ask({ type: 'load', setup: { ...setup, layout: false } })),
        run: (task, orders) => host.ask({ type: 'run', task, orders }),
        usage: () => host.tree.usage(),
        async close(stuck) {
          host.guest = undefined;
          if (stuck || (await askBriefly(host, { type: 'close' })) === SPENT) await host.kill();
        },
      };
    },
    close: async () => kept?.kill(),
  };
}

const PATIENCE_MS = 5000;

/** For orders between pages. The last page may begin to loop after its play is over, when no watchdog is left to notice. */
async function askBriefly(host: Host, order: Order): Promise<string> {
  const cancel = awakeTimeout(PATIENCE_MS, () => void host.kill());
  return host
    .ask(order)
    .catch(() => SPENT)
    .finally(cancel);
}

/** An asset may be a picture, which is no library, or a font or something that is preloaded. */
function libraryKind(url: string, as: Use): LibraryKind | undefined {
  if (as !== 'asset') return as === 'style' ? as : 'script';
  return /\.(?:woff2?|[ot]tf|eot|css|m?js)(?:$|[?#])|\/css2?\?/i.test(url) ? 'font' : undefined;
}

async function read(site: Site, listener: TabListener, url: string, as: Use): Promise<Answer> {
  const kind = site.libraries && isElsewhere(url) && libraryKind(url, as);
  if (kind) {
    // Neither has the CORS, integrity and layout that a library's verdict would rest on.
    site.libraries?.refuse(url, kind, 'only Chromium is served libraries; use --engine chromium --libraries DIR');
    return null;
  }
  const path = pathOn(url);
  const resource = path === undefined || (site.fromDisk && as === 'module') ? undefined : await site.read(path);
  if (!resource) {
    if (path !== '/favicon.ico') listener.message({ type: 'request', url: (path?.slice(1) ?? url).slice(0, 200) });
    return null;
  }
  // Browsers run no module, and apply no style sheet, that is served as something else.
  const wanted = { module: 'text/javascript', style: 'text/css', script: resource.type, asset: resource.type }[as];
  if (resource.type !== wanted) return null;
  return as === 'asset' ? '' : decodeLoosely(resource.body);
}
