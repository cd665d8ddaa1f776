import { type Engine, located, type Visit, type VisitOptions, visit } from '@benchpipe/engines';
import { awakeMs } from '@benchpipe/processes';
import type { Step } from '@benchpipe/records';
import type { Brief, Played, Stage, Tab } from './kind.ts';
import { withLibrariesSeen } from './libraries.ts';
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
    layout: engine.name === 'chromium',
    wants(id) {
      const listed = brief.suite?.player === brief.player ? brief.suite.checks : [{ id, advisory: true }];
      return listed.some((check) => check.id === id && (!check.advisory || brief.advisory !== false));
    },
    async play(name, how, { site: other = site, isAction } = {}): Promise<Played> {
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
          if (stage.layout && stage.wants('looks-right')) await page.run('inspectLooks');
        },
        beginAdvisory() {
          scored = structuredClone(page.seen);
          advisoryFrom = awakeMs();
          advisoryFromMs = page.steps().at(-1)?.ms;
        },
      });
      options.isAction = isAction;
      const { steps, seen } = await visit(engine, other, options, (page) => how(tabOf(page)));
      // Nor may it use up the time of later plays.
      if (advisoryFrom !== undefined) options.spentMs -= awakeMs() - advisoryFrom;
      const counted = withLibrariesSeen(await withoutOwnFiles(scored ?? seen, other), other);
      const errors = await Promise.all(counted.errors.map((error) => located(error, other)));
      return {
        name,
        fromDisk: other.fromDisk || undefined,
        isAction,
        advisoryFromMs,
        steps,
        seen: { ...counted, errors },
      };
    },
  };
  return stage;
}

/** Does a play's steps again, from a clean start. Gives the text on show at the end. */
export async function replay(tab: Tab, steps: Step[], leaveOut?: [number, number]): Promise<string> {
  const at = steps.findIndex(({ action }) => action === 'reload');
  const reload = steps[at];
  const text = await tab.run('replay', { steps: reload ? steps.slice(0, at + 1) : steps, leaveOut });
  if (!reload) return text;
  await tab.reload();
  return replay(tab, steps.slice(at + 1), leaveOut);
}
