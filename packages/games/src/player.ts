import { join } from 'node:path';
import {
  chooseEngine,
  type Engine,
  type EngineName,
  folderSite,
  PAGE_LIMIT_BYTES,
  pageSite,
  type Site,
} from '@benchpipe/engines';
import { readPageFile } from '@benchpipe/io';
import type { LibraryFolder } from '@benchpipe/libraries';
import type { BenchRecord, Check, Verifier } from '@benchpipe/records';
import type { Brief } from './core/kind.ts';
import { playedWithoutWaits, withLibraries } from './core/libraries.ts';
import { openStage } from './core/stage.ts';
import { verdictsOn } from './core/verdicts.ts';
import { playAs } from './kinds.ts';

/** Goes up whenever a change could alter a verdict, so that tables do not pool old verdicts with new. */
export const PLAYER_VERSION = '2';

export const DEFAULT_TIMEOUT_MS = { virtual: 120_000, real: 900_000 };

export interface PlayerOptions {
  engine?: EngineName | 'auto';
  seed?: number;
  /** For one page, all its plays together. */
  timeoutMs?: number;
  realTime?: boolean;
  /** Without it, no library is fetched or served. */
  libraries?: LibraryFolder;
}

/** A page alone, or one with the assets of its folder. */
export type Page = { html: string } | { folder: string; entry: string; html?: string };

export interface Verified extends Pick<BenchRecord, 'metrics' | 'play' | 'plays' | 'libraries'> {
  checks: Check[];
  verifier: Verifier;
}

export interface Player {
  /** May be called many times at once. Each call gets an engine to itself, and engines are reused. */
  verify(page: Page, brief: Brief): Promise<Verified>;
  close(): Promise<void>;
}

export async function openPlayer({
  engine: wanted = 'auto',
  seed = 1,
  realTime = false,
  ...options
}: PlayerOptions): Promise<Player> {
  const timeoutMs = options.timeoutMs ?? DEFAULT_TIMEOUT_MS[realTime ? 'real' : 'virtual'];
  const makeEngine = await chooseEngine(wanted);
  const free: Engine[] = [];
  return {
    async verify(page, brief) {
      const alone = await siteOf(page);
      const site = brief.allowsLibraries ? withLibraries(alone, options.libraries) : alone;
      const engine = free.pop() ?? makeEngine();
      try {
        const fromDisk =
          'folder' in page
            ? { ...folderSite(page.folder, page.entry, site.html, true), libraries: site.libraries }
            : site;
        const {
          player,
          kind,
          stage,
          plays: all,
        } = await playedWithoutWaits(site, () => {
          const budget = { seed, realTime, timeoutMs, spentMs: 0 };
          return playAs(() => openStage(engine, { site, fromDisk }, brief, budget));
        });
        const files = site.libraries?.listed() ?? [];
        const findings = kind.findings(all, { suite: brief.suite, layout: stage.layout });
        const { checks, plays } = verdictsOn(findings, all);
        const { metrics, play, error } = kind.summary(all, checks);
        return {
          checks,
          plays,
          metrics,
          libraries: files.length > 0 ? { folder: options.libraries?.path, files } : undefined,
          play: {
            ...play,
            screenshot: stage.screenshot,
            page: 'folder' in page ? await playableCopy(site) : undefined,
          },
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
async function playableCopy(site: Site): Promise<string | undefined> {
  if (!/<(?:script|link|img)\b[^>]*\b(?:src|href|type=.?module)/i.test(site.html)) return site.html;
  return (await import('./inline-page.ts')).inlinePage(site);
}
