import { reasonOf } from '@benchpipe/io';
import { type Endpoint, withoutKey } from './endpoint.ts';
import { parseJson, type Response } from './http.ts';
import { amount, type ProviderError } from './protocol.ts';

/** Why the provider or the network gave no answer. */
export interface Failure {
  message: string;
  /** Present when another try may work. */
  retryAfterMs?: number;
}

/** Beside these, every 5xx may pass. */
const PASSING_STATUSES = [408, 409, 425, 429, 498];
/** OpenRouter holds credit back for requests under way, and answers 402 until they end. */
const CREDIT_HELD = /in.flight/i;
const WAIT_IN_WORDS = /(?:try again|retry) (?:in|after) ((?:[\d.]+ ?(?:ms|h|m|s)[a-z]* ?)+)/i;
const UNIT_MS: Record<string, number> = { ms: 1, s: 1000, m: 60_000, h: 3_600_000 };
const LASTING_KINDS = /invalid|quota|context_length|not_found|auth|permission/i;
const NOBODY_THERE = ['ECONNREFUSED', 'ENOTFOUND', 'ERR_INVALID_CHAR', 'EPROTO'];
const MESSAGE_LIMIT = 500;

/** An answer that is no 200. */
export function httpFailure({ statusCode, headers }: Response, text: string, endpoint: Endpoint): Failure {
  // Gemini wraps the body in a list, and vLLM leaves out the `error` around it.
  const [body] = [parseJson(text)].flat() as ({ error?: ProviderError | string | null } & ProviderError)[];
  const error = body?.error ?? (body?.message ? body : text);
  const moved = headers.location ? `moved to ${headers.location}` : undefined;
  const { message, retryAfterMs } = providerFailure(moved ?? error, endpoint, statusCode, waitInHeaders(headers));
  const hint =
    statusCode === 402 && retryAfterMs === undefined
      ? ' (the balance must cover the token cap: add credit, or lower --max-cost)'
      : '';
  return {
    message: `HTTP ${statusCode}${message && `: ${message}`}${hint}`,
    retryAfterMs,
  };
}

/** An error object. Inside a 200 it has no `status`, and its code may be a number, a string or missing. */
export function providerFailure(
  sent: ProviderError | string,
  endpoint: Endpoint,
  status?: number,
  headerWaitMs?: number,
): Failure {
  const error = typeof sent === 'string' ? { message: sent } : sent;
  const code = status ?? amount(error.code);
  const kind = `${error.code} ${error.type}`;
  const raw = error.metadata?.raw;
  const said = [
    typeof error.message === 'string' ? error.message : JSON.stringify(error.message ?? error),
    typeof raw === 'string' && raw,
  ]
    .filter(Boolean)
    .join(': ');
  const message = withoutKey(said, endpoint).replace(/\s+/g, ' ').trim().slice(0, MESSAGE_LIMIT);
  const waits = [headerWaitMs, waitInBody(error, said)].filter((wait) => wait !== undefined);
  const isHeld = code === 402 && CREDIT_HELD.test(`${error.metadata?.limit_source} ${said}`);
  const byClass = code ? code >= 500 || PASSING_STATUSES.includes(code) || isHeld : !LASTING_KINDS.test(kind);
  const usually = (byClass || waits.length > 0) && !kind.includes('insufficient_quota');
  return {
    message: status === undefined && error.code ? `${message} (code ${error.code})` : message,
    retryAfterMs: (error.availability?.retryable ?? usually) ? Math.max(0, ...waits) : undefined,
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
function waitInHeaders({ 'retry-after': wait, 'retry-after-ms': exact }: Response['headers']): number | undefined {
  if (wait === undefined) return amount(exact);
  const seconds = amount(wait);
  return seconds === undefined ? Date.parse(wait) - Date.now() || 0 : seconds * 1000;
}

function waitInBody({ availability, retry_after, metadata, details }: ProviderError, said: string): number | undefined {
  const seconds = amount(availability?.retry_after ?? retry_after ?? metadata?.retry_after_seconds);
  if (seconds !== undefined) return seconds * 1000;
  const delay = Array.isArray(details) ? details.find((detail) => detail?.retryDelay)?.retryDelay : undefined;
  // Such as "20s", or "1m30.5s".
  const parts = [...String(delay ?? WAIT_IN_WORDS.exec(said)?.[1]).matchAll(/([\d.]+) ?(ms|milli|h|m|s)/gi)];
  const millis = parts.map(([, count, unit = '']) => Number(count) * (UNIT_MS[unit.toLowerCase()] ?? 1));
  return parts.length > 0 ? amount(millis.reduce((sum, part) => sum + part)) : undefined;
}
