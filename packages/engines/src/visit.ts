import { dateAt, type Message, type PageError } from '@benchpipe/page';
import { awakeMs } from '@benchpipe/processes';
import type { Excerpt, Step } from '@benchpipe/records';
import type { Engine, Tab } from './engine.ts';
import { instrumented } from './instrument.ts';
import type { LIMITS } from './limits.ts';
import type { Site } from './site.ts';
import { type Stop, Watchdog } from './watchdog.ts';

export interface VisitOptions {
  seed: number;
  realTime: boolean;
  isAction?: boolean;
  timeoutMs: number;
  /** How much of the time earlier visits to this page have used. Each visit adds its own, the engine's start-up aside. */
  spentMs: number;
  limits?: Partial<typeof LIMITS>;
}

/** What a page did besides being played. */
export interface Sightings {
  /** `load` counts the loads from 0, and `ms` the game time from the first. */
  errors: (PageError & { load: number; ms: number; code?: Excerpt })[];
  requests: string[];
  /** What the page was denied, and what it shows that the player cannot read. Each completes "the page ...". */
  blind: string[];
  unread: string[];
  /** Set if it asked for libraries. Each says why one of that kind was refused, and completes "the page ...". */
  libraries?: { script?: string; style?: string };
  /** The code that was running last, where that was not the page's. */
  outside?: string;
  /** Set when the visit did not reach its end. */
  stop?: Stop;
}

/** A page in a tab. Its calls never hang: when the page does, the visit is over. */
export interface Visit {
  seen: Sightings;
  /** The steps of all loads so far. */
  steps(): Step[];
  /** Runs one of the player's tasks. */
  run(task: string, orders?: unknown): Promise<unknown>;
  /** Lets the page save, and loads it again with its storage and its clock. */
  reload(): Promise<void>;
  screenshot(): Promise<string | undefined>;
}

const MOST_REQUESTS = 20;

/** Loads `site` in a fresh tab and hands it to `play`, which is cut short if the page is stopped. */
export async function visit(
  engine: Engine,
  site: Site,
  options: VisitOptions,
  play: (page: Visit) => Promise<void>,
): Promise<{ steps: Step[]; seen: Sightings }> {
  const seen: Sightings = { errors: [], requests: [], blind: [], unread: [] };
  const { seed, realTime, isAction, timeoutMs } = options;
  const watchdog = new Watchdog(timeoutMs, options.limits);
  const loads: Step[][] = [];
  let sinceMs = 0;
  const message = (heard: Message): void => {
    if (heard.type === 'beat' || heard.type === 'steps') watchdog.feed();
    if (heard.type === 'beat') seen.outside = heard.outside;
    if (heard.type === 'steps') loads[loads.length - 1] = heard.steps;
    if (heard.type === 'error')
      seen.errors.push({ ...heard.error, load: loads.length - 1, ms: sinceMs + heard.error.atMs });
    if ((heard.type === 'blind' || heard.type === 'unread') && !seen[heard.type].includes(heard.reason))
      seen[heard.type].push(heard.reason);
    if (heard.type === 'request' && !seen.requests.includes(heard.url) && seen.requests.length < MOST_REQUESTS)
      seen.requests.push(heard.url);
  };
  const tab: Tab = await engine.open(await instrumented(site), {
    message,
    crashed: (how) => watchdog.stop({ why: 'crashed', how }),
  });
  const load = (): Promise<void> => {
    loads.push([{ ms: sinceMs, action: 'load' }]);
    return tab.load({ seed, realTime, isAction, sinceMs, now: dateAt(seed, sinceMs) });
  };
  const page: Visit = {
    seen,
    steps: () =>
      loads.flatMap((steps, at) =>
        steps.map((step) => (at > 0 && step.action === 'load' ? { ...step, action: 'reload' } : step)),
      ),
    run: async (task, orders) => JSON.parse(await tab.run(task, JSON.stringify(orders ?? null))),
    async reload() {
      sinceMs = Number(await page.run('leave'));
      await load();
    },
    screenshot: async () => tab.screenshot?.(),
  };
  let stuck = true;
  const began = awakeMs();
  try {
    const played = load().then(() => play(page));
    const outcome = await watchdog.guard(played, began + timeoutMs - options.spentMs, tab.usage);
    stuck = 'stop' in outcome;
    return { steps: page.steps(), seen: { ...structuredClone(seen), ...('stop' in outcome && outcome) } };
  } finally {
    options.spentMs += awakeMs() - began;
    await tab.close(stuck);
  }
}
