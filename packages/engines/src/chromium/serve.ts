import type { CDPSession } from 'playwright-core';
import type { TabListener } from '../engine.ts';
import { pathOn, type Resource, type Site } from '../site.ts';

const ASSETS = new Set(['Script', 'Stylesheet', 'Image', 'Font', 'Media']);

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
  session.on('Fetch.requestPaused', async ({ requestId, request, resourceType, frameId }) => {
    const { listener } = current();
    const path = pathOn(request.url);
    // Module scripts are fetched with CORS, so they alone name their origin.
    const resource = await find(path, resourceType, frameId, resourceType === 'Script' && 'Origin' in request.headers);
    // The browser asks for an icon of its own accord.
    if (!resource && path !== '/favicon.ico')
      listener.message({ type: 'request', url: (path?.slice(1) ?? request.url).slice(0, 200) });
    const reply = resource
      ? session.send('Fetch.fulfillRequest', {
          requestId,
          responseCode: 200,
          responseHeaders: [{ name: 'Content-Type', value: `${resource.type}; charset=utf-8` }],
          body: resource.body.toString('base64'),
        })
      : session.send('Fetch.failRequest', { requestId, errorReason: 'BlockedByClient' });
    await reply.catch(() => {}); // The tab may have closed meanwhile.
  });
  await session.send('Fetch.enable');
}
