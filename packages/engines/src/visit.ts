import type { Message, PageError, Tasks } from '@benchpipe/page';
import { awakeMs } from '@benchpipe/processes';
import type { Engine, Tab } from './engine.ts';
import type { LIMITS } from './limits.ts';
import type { Site } from './site.ts';
import { type Stop, Watchdog } from './watchdog.ts';

export interface VisitOptions {
  seed: number;
  realTime: boolean;
  timeoutMs: number;
  /** How much of the time earlier visits to this page have used. Each visit adds its own, the engine's start-up aside. */
  spentMs: number;
  limits?: Partial<typeof LIMITS>;
}

/** What a page did besides being played. */
export interface Sightings {
  /** `load` counts the loads, from 0. */
  errors: (PageError & { load: number })[];
  requests: string[];
  /** Each completes "the page ...". */
  blind: string[];
  /** The last draft of a trace. */
  draft?: unknown;
  /** Set when the visit did not reach its end. */
  stop?: Stop;
}

/** A page in a tab. Its calls never hang: when the page does, the visit is over. */
export interface Visit {
  seen: Sightings;
  run<Name extends keyof Tasks>(
    task: Name,
    ...orders: Parameters<Tasks[Name]>
  ): Promise<Awaited<ReturnType<Tasks[Name]>>>;
  /** Lets the page save, and loads it again with its storage and its clock. */
  reload(): Promise<void>;
  screenshot(): Promise<string | undefined>;
}

const FIRST_DAY = Date.UTC(2026, 0, 5, 12);
const DAY_MS = 86_400_000;
const MOST_REQUESTS = 20;

/** Loads `site` in a fresh tab and hands it to `play`. The result is missing if the page was stopped first. */
export async function visit<T>(
  engine: Engine,
  site: Site,
  options: VisitOptions,
  play: (page: Visit) => Promise<T>,
): Promise<Sightings & { result?: T }> {
  const seen: Sightings = { errors: [], requests: [], blind: [] };
  const { seed, realTime, timeoutMs } = options;
  const watchdog = new Watchdog(timeoutMs, options.limits);
  let load = 0;
  const message = (heard: Message): void => {
    if (heard.type === 'beat' || heard.type === 'draft') watchdog.feed();
    if (heard.type === 'draft') seen.draft = heard.trace;
    if (heard.type === 'error') seen.errors.push({ ...heard.error, load });
    if (heard.type === 'blind' && !seen.blind.includes(heard.reason)) seen.blind.push(heard.reason);
    if (heard.type === 'request' && !seen.requests.includes(heard.url) && seen.requests.length < MOST_REQUESTS)
      seen.requests.push(heard.url);
  };
  const tab: Tab = await engine.open(site, { message, crashed: (how) => watchdog.stop({ why: 'crashed', how }) });
  const run: Visit['run'] = async (task, ...[orders]) =>
    JSON.parse(await tab.run(task, JSON.stringify(orders ?? null)));
  const page: Visit = {
    seen,
    run,
    async reload() {
      const now = await run('leave');
      load++;
      await tab.load({ seed, realTime, now });
    },
    screenshot: async () => tab.screenshot?.(),
  };
  const played = async (): Promise<T> => {
    await tab.load({ seed, realTime, now: FIRST_DAY + ((seed - 1) % 365) * DAY_MS });
    return play(page);
  };
  let stuck = true;
  const began = awakeMs();
  try {
    const outcome = await watchdog.guard(played(), began + timeoutMs - options.spentMs, tab.usage);
    stuck = 'stop' in outcome;
    return { ...seen, ...outcome };
  } finally {
    options.spentMs += awakeMs() - began;
    await tab.close(stuck);
  }
}
