import { type Library, sha256 } from '@benchpipe/records';
import { Agent, EnvHttpProxyAgent, fetch, type Response } from 'undici';
import { isCdnAddress } from './hosts.ts';
import { LIMITS, MB } from './limits.ts';

export interface Source {
  /** Stands in for the CDNs: `https://HOST/PATH` is asked for as `MIRROR/HOST/PATH`. */
  mirror?: string;
  seconds?: number;
}

const HEADERS = {
  // Google Fonts and esm.sh choose their formats by this. It is fixed, so it says nothing of the machine.
  'user-agent': 'Mozilla/5.0 (X11; Linux x86_64) AppleWebKit/537.36 (KHTML, like Gecko) Chrome/130.0.0.0 Safari/537.36',
  // Some hosts say whether they allow CORS only when they are asked from an origin.
  origin: 'null',
};
const REDIRECTS = [301, 302, 303, 307, 308];
const SERVED_TYPES =
  /^(?:(?:text|application)\/(?:x-)?(?:java|ecma)script|text\/css|(?:font\/|application\/(?:x-)?font-)[\w.+-]+)$/;
/** cdnjs gives fonts no type of their own. */
const FONT_FILE = /\.(woff2?|[ot]tf)$/i;

/** One GET. A redirect is passed on and not followed, so that each hop meets every rule. Throws where the CDN gave no usable answer. */
export async function download(
  url: string,
  { mirror, seconds = LIMITS.seconds }: Source,
): Promise<{ library: Library; body?: Buffer }> {
  const { host, pathname, search } = new URL(url);
  const dispatcher = mirror ? new Agent() : new EnvHttpProxyAgent();
  const signal = AbortSignal.timeout(seconds * 1000);
  try {
    const address = mirror ? `${mirror.replace(/\/$/, '')}/${host}${pathname}${search}` : url;
    return await answerIn(await fetch(address, { headers: HEADERS, redirect: 'manual', dispatcher, signal }), url);
  } catch (error) {
    if (signal.aborted) throw new Error(`took more than ${seconds} s`);
    const { cause } = error as { cause?: NodeJS.ErrnoException };
    throw cause ? new Error(`could not be reached (${cause.code ?? cause.message})`) : error;
  } finally {
    await dispatcher.destroy();
  }
}

async function answerIn(response: Response, url: string): ReturnType<typeof download> {
  const { status, headers } = response;
  const { host, pathname } = new URL(url);
  const cors = headers.has('access-control-allow-origin');
  // Google Fonts answers 400 for a family that it does not have.
  if (status === 404 || status === 410 || (status === 400 && host === 'fonts.googleapis.com'))
    return { library: { url, missing: true } };
  const location = REDIRECTS.includes(status) && headers.get('location');
  if (location) {
    const redirect = URL.canParse(location, url) ? new URL(location, url).href.replace(/#.*/, '') : '';
    if (!isCdnAddress(redirect)) throw new Error('redirected to a host that is not on the list');
    return { library: { url, redirect, cors } };
  }
  if (status !== 200) throw new Error(`answered HTTP ${status}`);

  const stated = headers.get('content-type')?.split(';')[0]?.trim().toLowerCase() ?? '';
  const font = stated.endsWith('/octet-stream') && FONT_FILE.exec(pathname)?.[1]?.toLowerCase();
  const type = font ? `font/${font}` : stated;
  if (!SERVED_TYPES.test(type)) throw new Error('sent something that is no script, style sheet or font');
  const body = await bodyOf(response);
  // A CDN in trouble has been seen to do this, and what is kept is kept for good.
  if (body.length === 0) throw new Error('sent an empty file');
  return { library: { url, sha256: sha256(body), type, cors }, body };
}

/** The limit is on the bytes as they are unpacked. */
async function bodyOf({ body }: Response): Promise<Buffer> {
  const chunks: Uint8Array[] = [];
  let bytes = 0;
  for await (const chunk of body ?? []) {
    bytes += chunk.length;
    if (bytes > LIMITS.fileMb * MB) throw new Error(`sent more than ${LIMITS.fileMb} MB`);
    chunks.push(chunk);
  }
  return Buffer.concat(chunks);
}
