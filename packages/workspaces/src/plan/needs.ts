import { drawnEdges } from './drawing.ts';
import { idsIn, wavesIn, withPlainIds } from './ids.ts';
import { withoutAsides, withoutRemarks } from './remarks.ts';

export interface Roster {
  ids: string[];
  inWave: (wave: string) => string[];
  /** The task that another name stands for: its slug in the front matter, or its file. */
  aliases: Map<string, string>;
}

const NOTHING = /^\W*(none|nothing|no\b|n\/?a\b|nil|null)|^\s*[—–-]\s*(\(|$)/i;

/** The tasks that a "Depends on" value names, by id or as a whole wave. */
export function needsIn(text: string, roster: Roster): string[] {
  return text.split('\n').flatMap((line) => {
    if (NOTHING.test(line)) return [];
    const stated = withoutRemarks(line);
    const ids = idsIn(stated);
    if (ids.length > 0) return ids;
    const aliased = (stated.match(/\w[\w.-]*\w/g) ?? []).flatMap((word) => roster.aliases.get(word) ?? []);
    if (aliased.length > 0) return aliased;
    const waves = wavesIn(stated).flatMap(roster.inWave);
    if (waves.length > 0) return waves;
    // Plans with names of their own: every single word in the list is taken as meant, so that a typo is refused.
    if (roster.ids.some((id) => idsIn(id).length > 0)) return [];
    const items = stated.replace(/\([^()]*\)|\btasks?\b/gi, '').split(/,|\band\b/);
    return items.flatMap((item) => /^\W*(\w[\w.-]*?)\W*$/.exec(item)?.[1] ?? []);
  });
}

const VERB = String.raw`(?:\b(?:depends? (?:only )?(?:up)?on|needs?|requires?|waits? (?:for|on)|follows?|blocked by|after|once)\b|←|<-)`;
const SENTENCE = new RegExp(VERB, 'i');
/** Words in a title or a sentence that lead to a dependency, which is the first group. */
export const HINT = new RegExp(String.raw`(?<!not |n't )${VERB} +([\x60*]*(?:W\d|wave|all\b).*)`, 'i');
const BARE_LIST = /^[\s-]*(W\d+-[A-Z]) ?: ((?:W\d+-[A-Z]|[, &+.]|and)+)$/;
const ARROW = /[-=─]>|[→►▶⟶⇒]/;

/** Dependencies that sentences and arrows state, outside any task's own fields. */
export function looseNeeds(markdown: string, roster: Roster): Map<string, string[]> {
  const needs = new Map<string, string[]>();
  const add = (tasks: string[], before: string[]): void => {
    for (const id of tasks) needs.set(id, [...(needs.get(id) ?? []), ...before]);
  };
  // Some draw an arrow to what comes next, and some to what is needed.
  const link = (from: string, to: string): void => (from < to ? add([to], [from]) : add([from], [to]));
  const text = withPlainIds(markdown);
  for (const [from, to] of drawnEdges(text)) link(from, to);
  // A mermaid node may have a short name, and the id in its label.
  const nodes = new Map([...text.matchAll(/\b(\w+)[[({]+"?(W\d+-[A-Z])/g)].map(([, node = '', id = '']) => [node, id]));
  for (const line of text.split('\n')) {
    const [, task, list] = BARE_LIST.exec(line.replace(/[`*]/g, '')) ?? [];
    if (task && list) add([task], idsIn(list));
    if (ARROW.test(line) && !SENTENCE.test(line)) {
      const steps = line
        .split(ARROW)
        .map((step) => idsIn(withoutAsides(step).replace(/\b\w+\b/g, (word) => nodes.get(word) ?? word)));
      for (const [at, step] of steps.entries())
        for (const from of steps[at - 1] ?? []) for (const to of step) link(from, to);
      continue;
    }
    for (const sentence of line.split(
      /[.;] |,? (?:and|while) (?=W\d+-[A-Z]\W* (?:depends|needs|requires|waits|follows))/,
    )) {
      const [subject = '', ...rest] = sentence.split(SENTENCE);
      if (rest.length > 0 && !/\b(not|no|neither)\b|n't|\||\b(build|test)\W*[:—]/i.test(subject))
        add(idsIn(subject), needsIn(rest.join(' '), roster));
    }
  }
  return needs;
}
