import type { LibraryKind } from '@benchpipe/libraries';
import type { CDPSession } from 'playwright-core';
import type { TabListener } from '../engine.ts';
import { instrumentedLibrary } from '../instrument.ts';
import { isElsewhere, pathOn, type Resource, type Site } from '../site.ts';

const ASSETS = new Set(['Script', 'Stylesheet', 'Image', 'Font', 'Media']);
const LIBRARY_KINDS: Record<string, LibraryKind> = { Script: 'script', Stylesheet: 'style', Font: 'font' };

interface Reply {
  status: number;
  headers: Record<string, string>;
  body?: Buffer;
}

/** Answers the page's requests from `site`, and refuses and reports all others. */
export async function serve(session: CDPSession, current: () => { site: Site; listener: TabListener }): Promise<void> {
  const { frameTree } = await session.send('Page.getFrameTree');
  const find = async (
    path: string | undefined,
    kind: string,
    frame: string,
    isModule: boolean,
  ): Promise<Resource | undefined> => {
    const { site } = current();
    if (kind === 'Document' && frame === frameTree.frame.id && path === site.entry)
      return { type: 'text/html', body: Buffer.from(site.html) };
    return path !== undefined && ASSETS.has(kind) && !(site.fromDisk && isModule) ? site.read(path) : undefined;
  };
  const send = async (requestId: string, reply?: Reply): Promise<void> => {
    const sent = reply
      ? session.send('Fetch.fulfillRequest', {
          requestId,
          responseCode: reply.status,
          responseHeaders: Object.entries(reply.headers).map(([name, value]) => ({ name, value })),
          body: reply.body?.toString('base64'),
        })
      : session.send('Fetch.failRequest', { requestId, errorReason: 'BlockedByClient' });
    await sent.catch(() => {}); // The tab may have closed meanwhile.
  };
  session.on('Fetch.requestPaused', async ({ requestId, request, resourceType, frameId }) => {
    const { site, listener } = current();
    const kind = LIBRARY_KINDS[resourceType];
    if (site.libraries && kind && isElsewhere(request.url))
      return send(requestId, await libraryReply(site, request.url, kind));
    const path = pathOn(request.url);
    // Module scripts are fetched with CORS, so they alone name their origin.
    const resource = await find(path, resourceType, frameId, resourceType === 'Script' && 'Origin' in request.headers);
    // The browser asks for an icon of its own accord.
    if (!resource && path !== '/favicon.ico')
      listener.message({ type: 'request', url: (path?.slice(1) ?? request.url).slice(0, 200) });
    return send(requestId, resource && { status: 200, headers: typeHeader(resource.type), body: resource.body });
  });
  await session.send('Fetch.enable');
}

/** As the CDN gave it. The browser follows a redirect itself, so a module's relative imports start from where it ends. */
async function libraryReply({ libraries, html }: Site, url: string, kind: LibraryKind): Promise<Reply | undefined> {
  const { library, body } = (await libraries?.request(url, kind)) ?? {};
  // The next page in this renderer may not be allowed it.
  const headers = { 'Cache-Control': 'no-store', ...(library?.cors && { 'Access-Control-Allow-Origin': '*' }) };
  if (library?.redirect) return { status: 302, headers: { ...headers, Location: library.redirect } };
  if (!library?.type || !body) return undefined;
  const served = library.type.endsWith('script') ? await instrumentedLibrary(body, html) : body;
  return { status: 200, headers: { ...headers, ...typeHeader(library.type) }, body: served };
}

function typeHeader(type: string): Reply['headers'] {
  return { 'Content-Type': `${type}; charset=utf-8` };
}
