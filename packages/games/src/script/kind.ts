import { counterexample, type Finding, noWitness, unseen, witness } from '../core/decide.ts';
import type { Kind, Played } from '../core/kind.ts';
import { noteReader } from '../core/notes.ts';
import { describeError, loads, looksRight, noErrors, selfContained } from '../core/shared-checks.ts';
import { type Call, MOST_RELOADS, SCRIPT_FILE, type ScriptNotes } from './notes.ts';

const notes = noteReader<ScriptNotes>();

/** Plays by the suite's own script, which runs inside the page. What goes wrong in it is never held against the page. */
export const script: Kind = {
  hints: [],
  async play({ play, brief }) {
    const source = brief.suite?.scriptSource;
    if (source === undefined)
      throw new Error('the suite has no compiled play script; make its records with bench-prompt');
    const played = await play('scored', async (tab) => {
      for (let calls: Call[] | undefined = [], reloads = 0; calls; reloads++) {
        if (reloads > 0) await tab.reload();
        calls = await tab.run('playScript', { source, calls, mayReload: reloads < MOST_RELOADS });
      }
      await tab.portray();
    });
    const { stop, outside } = played.seen;
    if (!stop || stop.why === 'slow' || outside === undefined) return [played];
    // It was the script that hung.
    const last = { ms: played.steps.at(-1)?.ms ?? 0, action: 'wait', saw: { mistake: { text: stop.how + outside } } };
    return [{ ...played, steps: [...played.steps, last], seen: { ...played.seen, stop: undefined } }];
  },
  findings([played], setting) {
    const { steps, seen } = played as Played;
    const play = {
      ...(played as Played),
      seen: { ...seen, errors: seen.errors.filter(({ file }) => file !== SCRIPT_FILE) },
    };
    const rulings = notes(steps, 'ruled').flatMap(({ checks, step }) => checks.map((check) => ({ ...check, step })));
    const undecided = seen.stop
      ? noWitness('the script was cut short')
      : unseen(`the play script ${mistakeIn(played as Played) ?? 'ended without deciding this check'}`);
    const own: Record<string, Finding> = {
      loads: seen.stop && steps.length === 1 ? undecided : loads(play),
      'self-contained': selfContained([play]),
      'no-errors': noErrors([play]),
      'looks-right': looksRight([play], setting),
    };
    const findingOf = (id: string): Finding => {
      const named = rulings.filter((ruling) => ruling.id === id);
      const ruling = named.find(({ holds }) => !holds) ?? named[0];
      return ruling ? (ruling.holds ? witness : counterexample)(ruling.evidence, ruling.step) : (own[id] ?? undecided);
    };
    return Object.fromEntries([...rulings, ...(setting.suite?.checks ?? [])].map(({ id }) => [id, findingOf(id)]));
  },
  summary([played]) {
    const mistake = played && mistakeIn(played);
    return { error: mistake && `the play script ${mistake}` };
  },
  recognises: () => true,
};

function mistakeIn({ steps, seen }: Played): string | undefined {
  const stray = seen.errors.find(({ file }) => file === SCRIPT_FILE);
  return notes(steps, 'mistake')[0]?.text ?? (stray && `threw ${describeError({ ...stray, line: undefined })}`);
}
