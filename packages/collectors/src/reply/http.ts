// Not fetch, and no SDK: they give up, or pay again, after five silent minutes, and a model can think for longer.
import { request as http, type IncomingMessage } from 'node:http';
import { request as https } from 'node:https';
import { text } from 'node:stream/consumers';
import { awakeTimeout } from '@benchpipe/processes/awake';
import type { Endpoint } from './endpoint.ts';
import { agentFor } from './proxy.ts';

export type Response = IncomingMessage & { statusCode: number };

const LOOKUP_MS = 30_000;
/** Routers drop a connection that has been idle for a few minutes. */
const KEEP_ALIVE_MS = 30_000;

/** A POST when there is a body. Redirects are not followed, so the key stays where it was sent. */
export async function send(endpoint: Endpoint, path: string, signal: AbortSignal, body?: object): Promise<Response> {
  const { url, key } = endpoint;
  const query = url.search.replace('?', path.includes('?') ? '&' : '?');
  const request = (url.protocol === 'https:' ? https : http)(url, {
    path: `${url.pathname.replace(/\/$/, '')}${path}${query}`,
    method: body ? 'POST' : 'GET',
    headers: {
      'user-agent': 'benchpipe',
      ...(body && { 'content-type': 'application/json' }),
      ...(key && { authorization: `Bearer ${key}` }),
    },
    agent: await agentFor(url),
    signal,
  });
  request.setSocketKeepAlive(true, KEEP_ALIVE_MS);
  if (!body)
    request.on(
      'close',
      awakeTimeout(LOOKUP_MS, () => request.destroy(new Error('it does not answer'))),
    );
  const response = await new Promise<IncomingMessage>((resolve, reject) => {
    request.on('response', resolve).on('error', reject);
    request.end(body && JSON.stringify(body));
  });
  endpoint.hasAnswered = true;
  return response as Response;
}

/** The JSON at `path`, or undefined when the server has nothing there. Throws for a failure that may pass. */
export async function lookUp(endpoint: Endpoint, path: string, signal: AbortSignal): Promise<unknown> {
  const response = await send(endpoint, path, signal);
  const { statusCode } = response;
  const body = await text(response);
  if (statusCode === 429 || (statusCode >= 500 && statusCode !== 501)) throw new Error(`HTTP ${statusCode}`);
  return statusCode === 200 ? parseJson(body) : undefined;
}

export function parseJson(json: string): unknown {
  try {
    return JSON.parse(json);
  } catch {
    return undefined;
  }
}
