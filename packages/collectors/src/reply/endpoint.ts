import type { Route } from '@benchpipe/records';
import { cleanBaseUrl, cleanVariableName } from '@benchpipe/records/route';
import { type Options, SetupError } from '../collector.ts';

const OPENROUTER = 'https://openrouter.ai/api/v1';

const OPENROUTER_KEY = 'OPENROUTER_API_KEY';

/** A server and the key for it, with what this call has learned about the pair. */
export interface Endpoint {
  /** The base URL without its query, which may hold a secret. */
  name: string;
  url: URL;
  keyVariable?: string;
  key?: string;
  /** Why nothing more is sent. */
  refusal?: SetupError;
  hasAnswered?: boolean;
}

/** By each call's options, so that a key that one call was refused does not stop the next in the same process. */
const knownTo = new WeakMap<object, Map<string, Endpoint>>();

/** A model's own route comes before the flags. A key goes only to the endpoint that it was named for. */
export function endpointFor(route: Route | undefined, options: Pick<Options, 'baseUrl' | 'apiKeyEnv'>): Endpoint {
  const usual = options.baseUrl ?? OPENROUTER;
  const baseUrl = route?.baseUrl ? cleanBaseUrl(route.baseUrl, 'field route.baseUrl') : usual;
  const own = route?.apiKeyEnv && cleanVariableName(route.apiKeyEnv, 'field route.apiKeyEnv');
  const url = new URL(baseUrl);
  const keyVariable =
    own || (baseUrl === usual && options.apiKeyEnv) || (isOpenRouter(url) ? OPENROUTER_KEY : undefined);

  const known = knownTo.get(options) ?? new Map<string, Endpoint>();
  knownTo.set(options, known);
  const id = `${baseUrl} ${keyVariable}`;
  const endpoint = known.get(id) ?? { name: baseUrl.replace(/\?.*/, ''), url, keyVariable };
  known.set(id, endpoint);
  if (keyVariable === OPENROUTER_KEY && !isOpenRouter(url) && options.apiKeyEnv !== OPENROUTER_KEY) {
    endpoint.refusal ??= new SetupError(
      `${OPENROUTER_KEY} is not sent to ${endpoint.name} unless you add --api-key-env ${OPENROUTER_KEY}`,
    );
  } else if (keyVariable) {
    endpoint.key = process.env[keyVariable]?.trim() || undefined;
    if (!endpoint.key) {
      endpoint.refusal ??= new SetupError(`${keyVariable} is not set; put the key for ${endpoint.name} in it`);
    }
  }
  return endpoint;
}

export function isOpenRouter({ protocol, hostname }: URL): boolean {
  return protocol === 'https:' && /(^|\.)openrouter\.ai$/.test(hostname);
}

/** Stops all further requests with this key, and gives the one message that says why. */
export function refuseKey(endpoint: Endpoint, reason: string): SetupError {
  endpoint.refusal ??= new SetupError(
    endpoint.key
      ? `${endpoint.name} refused the key in ${endpoint.keyVariable} (${reason})`
      : `${endpoint.name} wants a key; name the variable that holds it with --api-key-env (${reason})`,
  );
  return endpoint.refusal;
}

/** Some servers quote the request's key in their errors. A very short one is a placeholder, and a common word too. */
export function withoutKey(text: string, { key }: Endpoint): string {
  return key && key.length >= 8 ? text.replaceAll(key, '[key]') : text;
}
