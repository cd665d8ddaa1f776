import { Agent, type Dispatcher, EnvHttpProxyAgent } from 'undici';
import { type Endpoint, isLoopback } from './endpoint.ts';

export type Response = Dispatcher.ResponseData;

// Node's fetch and the SDKs give up, or pay again, after five silent minutes. A model can think for longer.
const PATIENT = { headersTimeout: 0, bodyTimeout: 0 };
const BRIEF = { headersTimeout: 15_000, bodyTimeout: 15_000 };

const direct = new Agent();
let proxied: Dispatcher | undefined;

/** A POST when there is a body. Redirects are not followed, so the key stays where it was sent. */
export async function send(endpoint: Endpoint, path: string, signal: AbortSignal, body?: object): Promise<Response> {
  const { url, key } = endpoint;
  const query = url.search.replace('?', path.includes('?') ? '&' : '?');
  const response = await dispatcherFor(url).request({
    origin: url.origin,
    path: `${url.pathname.replace(/\/$/, '')}${path}${query}`,
    method: body ? 'POST' : 'GET',
    headers: {
      'user-agent': 'benchpipe',
      ...(body && { 'content-type': 'application/json' }),
      ...(key && { authorization: `Bearer ${key}` }),
    },
    body: body && JSON.stringify(body),
    signal,
    ...(body ? PATIENT : BRIEF),
  });
  endpoint.hasAnswered = true;
  return response;
}

/** The JSON at `path`, or undefined when the server has nothing there. Throws for a failure that may pass. */
export async function lookUp(endpoint: Endpoint, path: string, signal: AbortSignal): Promise<unknown> {
  const { statusCode, body } = await send(endpoint, path, signal);
  const text = await body.text();
  if (statusCode === 429 || (statusCode >= 500 && statusCode !== 501)) throw new Error(`HTTP ${statusCode}`);
  return statusCode === 200 ? parseJson(text) : undefined;
}

export function parseJson(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    return undefined;
  }
}

function dispatcherFor(url: URL): Dispatcher {
  if (isLoopback(url)) return direct;
  proxied ??= new EnvHttpProxyAgent();
  return proxied;
}
