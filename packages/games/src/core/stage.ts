import { type Engine, located, type Site, type Visit, type VisitOptions, visit } from '@benchpipe/engines';
import { awakeMs } from '@benchpipe/processes';
import type { Step } from '@benchpipe/records';
import type { Brief, Played, Stage, Tab } from './kind.ts';
import { withoutOwnFiles } from './own-files.ts';

/** `screenshot` is set once a play has portrayed the page. */
export function openStage(
  engine: Engine,
  { site, fromDisk }: Pick<Stage, 'site' | 'fromDisk'>,
  brief: Brief,
  options: VisitOptions,
): Stage & { screenshot?: string } {
  let isPortrayed = false;
  const stage: ReturnType<typeof openStage> = {
    site,
    fromDisk,
    brief,
    wants(id) {
      const listed = brief.suite?.player === brief.player ? brief.suite.checks : [{ id, advisory: true }];
      return listed.some((check) => check.id === id && (!check.advisory || brief.advisory !== false));
    },
    async play(name, how, other: Site = site): Promise<Played> {
      let advisoryFrom: number | undefined;
      let advisoryFromMs: number | undefined;
      let scored: Played['seen'] | undefined;
      const tabOf = (page: Visit): Tab => ({
        ...page,
        run: page.run as Tab['run'],
        async portray() {
          if (isPortrayed) return;
          isPortrayed = true;
          if (brief.screenshot) stage.screenshot = await page.screenshot();
          if (engine.name === 'chromium' && stage.wants('looks-right')) await page.run('inspectLooks');
        },
        beginAdvisory() {
          scored = structuredClone(page.seen);
          advisoryFrom = awakeMs();
          advisoryFromMs = page.steps().at(-1)?.ms;
        },
      });
      const { steps, seen } = await visit(engine, other, options, (page) => how(tabOf(page)));
      // Nor may it use up the time of later plays.
      if (advisoryFrom !== undefined) options.spentMs -= awakeMs() - advisoryFrom;
      const counted = await withoutOwnFiles(scored ?? seen, other);
      const errors = await Promise.all(counted.errors.map((error) => located(error, other)));
      return { name, fromDisk: other.fromDisk || undefined, advisoryFromMs, steps, seen: { ...counted, errors } };
    },
  };
  return stage;
}

/** Does a play's steps again, from a clean start. Gives the text on show at the end. */
export async function replay(tab: Tab, steps: Step[]): Promise<string> {
  const at = steps.findIndex(({ action }) => action === 'reload');
  const reload = steps[at];
  const text = await tab.run('replay', { steps: reload ? steps.slice(0, at + 1) : steps });
  if (!reload) return text;
  await tab.reload();
  return replay(tab, steps.slice(at + 1));
}
