import { setTimeout as sleep } from 'node:timers/promises';
import { notice, reasonOf } from '@benchpipe/io';
import { closest, distance } from 'fastest-levenshtein';
import { SetupError } from '../collector.ts';
import { type Endpoint, isOpenRouter } from './endpoint.ts';
import { lookUp } from './http.ts';
import type { Listing } from './protocol.ts';

const TRIES = 3;

/** OpenRouter's routing shortcuts, and Ollama's default tag. Any other suffix, such as `:free`, is a model of its own. */
const SUFFIXES = /(:(nitro|floor|online|exacto|latest))+$/;

const catalogs = new WeakMap<Endpoint, Promise<Listing[]>>();

/** What the endpoint lists, fetched once. It is empty where the endpoint lists nothing. */
export function catalogOf(endpoint: Endpoint, stopping: AbortSignal): Promise<Listing[]> {
  const catalog = catalogs.get(endpoint) ?? fetchCatalog(endpoint, stopping);
  catalogs.set(endpoint, catalog);
  return catalog;
}

export function findListing(catalog: Listing[], model: string): Listing | undefined {
  // llama.cpp's only model answers to any name.
  if (catalog.length === 1 && catalog[0]?.owned_by === 'llamacpp') return catalog[0];
  const wanted = bare(model);
  return (
    catalog.find(({ id }) => id === model) ??
    catalog.find(({ id }) => bare(id) === wanted) ??
    catalog.find(({ id, canonical_slug }) => canonical_slug === wanted && !id.includes(':'))
  );
}

/** Throws for an id that is not listed, unless the list says nothing of what the endpoint accepts. */
export function refuseUnlisted(catalog: Listing[], model: string, endpoint: Endpoint): void {
  if (catalog.length === 0 || model.startsWith('@preset/')) return;
  const ids = catalog.map(({ id }) => id);
  const whole = ids.find((id) => id.endsWith(`/${model}`));
  const near = whole ?? closest(model.toLowerCase(), ids);
  const hint = whole || distance(model.toLowerCase(), near) <= model.length / 3 ? ` Did you mean ${near}?` : '';
  throw new SetupError(
    `unknown model ${model}: ${endpoint.name} does not list it.${hint} (--no-check-models asks anyway)`,
  );
}

async function fetchCatalog(endpoint: Endpoint, stopping: AbortSignal): Promise<Listing[]> {
  for (let tries = 1; ; tries++) {
    try {
      const body = await lookUp(endpoint, '/models', stopping);
      const entries = Array.isArray(body) ? body : (body as { data?: unknown } | null | undefined)?.data;
      return Array.isArray(entries) ? entries.filter((entry) => typeof entry?.id === 'string') : [];
    } catch (error) {
      stopping.throwIfAborted();
      if (tries < TRIES && endpoint.hasAnswered) {
        await sleep(250 * tries);
        continue;
      }
      const reason = `cannot list the models of ${endpoint.name} (${reasonOf(error)})`;
      if (isOpenRouter(endpoint.url)) throw new SetupError(`${reason}, and --max-cost needs their prices`);
      // Where nobody is there, the first request will say so.
      if ((error as NodeJS.ErrnoException).code !== 'ECONNREFUSED')
        notice(`${reason}; going on without its ids and prices`);
      return [];
    }
  }
}

/** Gemini lists `models/NAME` and takes NAME. */
function bare(id: string): string {
  return id
    .replace(/^models\//, '')
    .replace(/(?<=.)@preset\/.*/, '')
    .replace(SUFFIXES, '');
}
