import { counterexample, type Finding, noWitness, unseen, witness } from '../core/decide.ts';
import type { Kind, Played } from '../core/kind.ts';
import { noteReader } from '../core/notes.ts';
import { describeError, loads, looksRight, noErrors, selfContained } from '../core/shared-checks.ts';
import { SCRIPT_FILE, type ScriptNotes } from './notes.ts';
import { playThrough } from './plays.ts';

const notes = noteReader<ScriptNotes>();

/** Plays by the suite's own script, which runs inside the page. What goes wrong in it is never held against the page. */
export const script: Kind = {
  hints: [],
  async play({ play, brief }) {
    const source = brief.suite?.scriptSource;
    if (source === undefined)
      throw new Error('the suite has no compiled play script; make its records with bench-prompt');
    const [played, ...earlier] = await playThrough(play, source);
    const { stop, outside } = played.seen;
    if (!stop || stop.why === 'slow' || outside === undefined) return [played, ...earlier];
    // It was the script that hung.
    const last = { ms: played.steps.at(-1)?.ms ?? 0, action: 'wait', saw: { mistake: { text: stop.how + outside } } };
    return [{ ...played, steps: [...played.steps, last], seen: { ...played.seen, stop: undefined } }, ...earlier];
  },
  findings(all, setting) {
    const played = all[0] as Played;
    const { steps, seen } = played;
    const plays = all.map((one) => ({
      ...one,
      seen: { ...one.seen, errors: one.seen.errors.filter(({ file }) => file !== SCRIPT_FILE) },
    }));
    const rulings = notes(inOrder(all), 'ruled').flatMap(({ checks, step }) =>
      checks.map((check) => ({ ...check, step })),
    );
    const undecided = seen.stop
      ? noWitness('the script was cut short')
      : unseen(`the play script ${mistakeIn(played) ?? 'ended without deciding this check'}`);
    const own: Record<string, Finding> = {
      loads: seen.stop && steps.length === 1 ? undecided : loads(plays[0] as Played),
      'self-contained': selfContained(plays),
      'no-errors': noErrors(plays),
      'looks-right': looksRight(plays, setting),
    };
    const findingOf = (id: string): Finding => {
      const named = rulings.filter((ruling) => ruling.id === id);
      const ruling =
        named.find(({ holds }) => holds === false) ?? named.find(({ holds }) => holds === undefined) ?? named[0];
      if (!ruling) return own[id] ?? undecided;
      return (ruling.holds === undefined ? unseen : ruling.holds ? witness : counterexample)(
        ruling.evidence,
        ruling.step,
      );
    };
    return Object.fromEntries([...rulings, ...(setting.suite?.checks ?? [])].map(({ id }) => [id, findingOf(id)]));
  },
  summary(plays) {
    const mistake = plays[0] && mistakeIn(plays[0]);
    const metrics = Object.assign({}, ...notes(inOrder(plays), 'measured').map((one) => one.metrics));
    return { metrics, error: mistake && `the play script ${mistake}` };
  },
  recognises: () => true,
};

/** The last play comes first among them, since it is the whole story. */
function inOrder([last, ...earlier]: Played[]): Played['steps'] {
  return [...earlier, ...(last ? [last] : [])].flatMap(({ steps }) => steps);
}

function mistakeIn({ steps, seen }: Played): string | undefined {
  const stray = seen.errors.find(({ file }) => file === SCRIPT_FILE);
  return notes(steps, 'mistake')[0]?.text ?? (stray && `threw ${describeError({ ...stray, line: undefined })}`);
}
