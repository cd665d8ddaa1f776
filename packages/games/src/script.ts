import type { Sightings } from '@benchpipe/engines';
import { SCRIPT_FILE, type ScriptTrace } from '@benchpipe/page/script/trace';
import type { Check } from '@benchpipe/records';
import { describeError, failUnlessBlind, loads, noErrors, pass, selfContained, unknown } from './evidence.ts';
import type { Game } from './game.ts';

const MOST_RELOADS = 20;

/** Plays by the suite's own script, which runs inside the page. What goes wrong in it is never held against the page. */
export const script: Game = {
  hints: [],

  async judge({ visit, brief }) {
    const source = brief.suite?.scriptSource;
    if (source === undefined)
      throw new Error('the suite has no compiled play script; make its records with bench-prompt');
    let trace: ScriptTrace | undefined;
    let screenshot: string | undefined;
    const all = await visit(async (page) => {
      let step = await page.run('playScript', { source, calls: [] });
      for (let reloads = 0; step.reload && reloads < MOST_RELOADS; reloads++) {
        await page.reload();
        step = await page.run('playScript', { source, calls: step.calls });
      }
      trace = step.reload ? { ...step, mistake: `needed more than ${MOST_RELOADS} reloads` } : step;
      if (brief.screenshot) screenshot = await page.screenshot();
    });
    trace ??= all.draft as ScriptTrace | undefined;
    const { seen, mistake } = apart(all, trace);

    const own = [trace ? loads(seen) : undecided('loads', seen), selfContained(seen), noErrors(seen)];
    const ids = new Set([...(trace?.checks ?? []), ...(brief.suite?.checks ?? [])].map(({ id }) => id));
    const checks = [...ids].map(
      (id) => decided(id, trace, seen) ?? own.find((check) => check.id === id) ?? undecided(id, seen, mistake),
    );
    const error = mistake && `the play script ${mistake}`;
    return { checks, play: { screenshot }, recognised: true, ...(error && { error }) };
  },
};

/** Takes what the script did out of what the page is to answer for. */
function apart(all: Sightings, trace?: ScriptTrace): { seen: Sightings; mistake?: string } {
  const stray = all.errors.find(({ file }) => file === SCRIPT_FILE);
  const stalled = all.stop && all.stop.why !== 'slow' && trace?.turn === 'script';
  const last = trace?.calls.at(-1);
  return {
    seen: {
      ...all,
      errors: all.errors.filter(({ file }) => file !== SCRIPT_FILE),
      stop: stalled ? undefined : all.stop,
    },
    mistake: stalled
      ? `${all.stop?.how}${last ? ` after ${last.text}` : ''}`
      : (trace?.mistake ?? (stray && `threw ${describeError({ ...stray, line: undefined })}`)),
  };
}

function decided(id: string, trace: ScriptTrace | undefined, seen: Sightings): Check | undefined {
  const rulings = trace?.checks.filter((check) => check.id === id) ?? [];
  const ruling = rulings.find(({ holds }) => !holds) ?? rulings[0];
  return (
    ruling &&
    (ruling.holds ? pass(id, ruling.evidence) : failUnlessBlind(id, ruling.evidence, { ...seen, stop: undefined }))
  );
}

function undecided(id: string, seen: Sightings, mistake?: string): Check {
  if (seen.stop) return failUnlessBlind(id, `the page ${seen.stop.how}`, seen);
  return unknown(id, `the play script ${mistake ?? 'ended without deciding this check'}`);
}
