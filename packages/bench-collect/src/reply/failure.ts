import { reasonOf } from '@benchpipe/cli';
import { type Endpoint, withoutKey } from './endpoint.ts';
import { parseJson, type Response } from './http.ts';
import { amount, type ProviderError } from './protocol.ts';

/** Why the provider or the network gave no answer. */
export interface Failure {
  message: string;
  /** Present when another try may work. */
  retryAfterMs?: number;
}

const PASSING_STATUSES = [408, 429, 500, 502, 503, 504, 524, 529];
const LASTING_KINDS = /invalid|quota|context_length|not_found|auth|permission/i;
const NOBODY_THERE = ['ECONNREFUSED', 'ENOTFOUND', 'ERR_INVALID_CHAR', 'EPROTO'];
const MESSAGE_LIMIT = 500;

/** An answer that is no 200. */
export function httpFailure({ statusCode, headers }: Response, text: string, endpoint: Endpoint): Failure {
  // Gemini wraps the body in a list, and vLLM leaves out the `error` around it.
  const [body] = [parseJson(text)].flat() as ({ error?: ProviderError | string | null } & ProviderError)[];
  const error = body?.error ?? (body?.message ? body : text);
  const moved = headers.location ? `moved to ${headers.location}` : undefined;
  const { message, retryAfterMs } = providerFailure(moved ?? error, endpoint, statusCode);
  const hint = statusCode === 402 ? ' (the balance must cover the token cap: add credit, or lower --max-cost)' : '';
  return {
    message: `HTTP ${statusCode}${message && `: ${message}`}${hint}`,
    retryAfterMs: retryAfterMs === undefined ? undefined : Math.max(retryAfterMs, waitOf(headers['retry-after'])),
  };
}

/** An error object. Inside a 200 it has no `status`, and its code may be a number, a string or missing. */
export function providerFailure(sent: ProviderError | string, endpoint: Endpoint, status?: number): Failure {
  const error = typeof sent === 'string' ? { message: sent } : sent;
  const code = status ?? amount(error.code);
  const kind = `${error.code} ${error.type}`;
  const usually = code
    ? PASSING_STATUSES.includes(code) && !kind.includes('insufficient_quota')
    : !LASTING_KINDS.test(kind);
  const raw = error.metadata?.raw;
  const said = [error.message ?? JSON.stringify(error), typeof raw === 'string' && raw].filter(Boolean).join(': ');
  const message = withoutKey(said, endpoint).replace(/\s+/g, ' ').trim().slice(0, MESSAGE_LIMIT);
  const waitMs = (amount(error.availability?.retry_after) ?? 0) * 1000;
  return {
    message: status === undefined && error.code ? `${message} (code ${error.code})` : message,
    retryAfterMs: (error.availability?.retryable ?? usually) ? waitMs : undefined,
  };
}

/** A server that was never there is a wrong address, and waiting will not help. One that went away may come back. */
export function networkFailure(error: unknown, endpoint: Endpoint): Failure {
  const { code = '' } = error as NodeJS.ErrnoException;
  const wrongAddress = !endpoint.hasAnswered && (NOBODY_THERE.includes(code) || code.includes('CERT'));
  return {
    message: `the connection to ${endpoint.name} failed: ${withoutKey(reasonOf(error) || code, endpoint)}`,
    retryAfterMs: wrongAddress ? undefined : 0,
  };
}

/** OpenRouter's 403 is about the prompt or the model, and Gemini and xAI refuse a key with a 400. */
export function isAboutKey(status: number, message: string): boolean {
  const blamesKey =
    /(invalid|incorrect|bad|valid|missing|expired)\W+(\w+\W+)?key|key\W+(is\W+)?(invalid|not valid|expired|limit)/i;
  return status === 401 || ([400, 403].includes(status) && blamesKey.test(message));
}

/** `Retry-After` holds seconds or a date. */
function waitOf(header: string | string[] | undefined): number {
  const seconds = amount(header);
  return seconds === undefined ? Date.parse(String(header)) - Date.now() || 0 : seconds * 1000;
}
