import { join } from 'node:path';
import {
  chooseEngine,
  type Engine,
  type EngineName,
  folderSite,
  PAGE_LIMIT_BYTES,
  pageSite,
  type Site,
  visit,
} from '@benchpipe/engines';
import { readPageFile } from '@benchpipe/io';
import type { Verifier } from '@benchpipe/records';
import type { Brief, Finding, Stage } from './game.ts';
import { playAs } from './games.ts';

/** Goes up whenever a change could alter a verdict, so that tables do not pool old verdicts with new. */
export const PLAYER_VERSION = '1';

export const DEFAULT_TIMEOUT_MS = { virtual: 120_000, real: 900_000 };

export interface JudgeOptions {
  engine?: EngineName | 'auto';
  seed?: number;
  /** For one page, all its tries together. */
  timeoutMs?: number;
  realTime?: boolean;
}

/** A page alone, or one with the assets of its folder. */
export type Page = { html: string } | { folder: string; entry: string; html?: string };

export interface Verdict extends Omit<Finding, 'recognised' | 'error'> {
  verifier: Verifier;
}

export interface Judge {
  /** May be called many times at once. Each call gets an engine to itself, and engines are reused. */
  verify(page: Page, brief: Brief): Promise<Verdict>;
  close(): Promise<void>;
}

export async function openJudge({
  engine: wanted = 'auto',
  seed = 1,
  realTime = false,
  ...options
}: JudgeOptions): Promise<Judge> {
  const timeoutMs = options.timeoutMs ?? DEFAULT_TIMEOUT_MS[realTime ? 'real' : 'virtual'];
  const makeEngine = await chooseEngine(wanted);
  const free: Engine[] = [];
  return {
    async verify(page, brief) {
      const site = await siteOf(page);
      const engine = free.pop() ?? makeEngine();
      try {
        const budget = { seed, realTime, timeoutMs, spentMs: 0 };
        const stage: Stage = {
          engine: engine.name,
          site,
          fromDisk: 'folder' in page ? folderSite(page.folder, page.entry, site.html, true) : site,
          brief,
          visit: (play, other = site) => visit(engine, other, budget, play),
        };
        const { recognised: _, player, error, ...finding } = await playAs(stage);
        return {
          ...finding,
          ...('folder' in page && (await playableCopy(site, finding))),
          verifier: {
            engine: engine.name,
            version: PLAYER_VERSION,
            seed,
            player,
            ...(realTime && { realTime }),
            error,
          },
        };
      } finally {
        free.push(engine);
      }
    },
    async close() {
      await Promise.all(free.splice(0).map((engine) => engine.close()));
    },
  };
}

async function siteOf(page: Page): Promise<Site> {
  if (!('folder' in page)) return pageSite(page.html);
  return folderSite(
    page.folder,
    page.entry,
    page.html ?? (await readPageFile(join(page.folder, page.entry), PAGE_LIMIT_BYTES)),
  );
}

/** A report can offer only one file to play, so a page that leans on its folder gets a copy that does not. */
async function playableCopy(site: Site, { play }: Pick<Finding, 'play'>): Promise<Pick<Finding, 'play'>> {
  if (!/<(?:script|link|img)\b[^>]*\b(?:src|href|type=.?module)/i.test(site.html))
    return { play: { ...play, page: site.html } };
  const { inlinePage } = await import('./inline-page.ts');
  return { play: { ...play, page: await inlinePage(site) } };
}
