/** `work` and `accept` stand in for `build` and `test` in a plan that never uses those. `other` only ends a field. */
export type Field = 'id' | 'wave' | 'needs' | 'files' | 'build' | 'work' | 'test' | 'accept' | 'title' | 'other';

/** What may follow Build or Test in a label. */
const TAIL =
  '( (spec|part|plan|steps?|task|instructions|notes|details|command|strategy|method|approach|criteria|it))?( ?(/|&|and) ?\\w+)?';

const NAMES: [Field, string][] = [
  ['id', '(task )?id|task|#|key'],
  ['wave', 'wave( id| no\\.?| number)?|phase|stage'],
  [
    'needs',
    'depends( up)?( ?on)?|dependenc(y|ies)|deps?|needs|requires|pre-?requisites?|prereqs?|blocked by|(runs |starts )?after|waits (for|on)|predecessors?',
  ],
  [
    'files',
    '(target |output )?files?( ?\\(s\\))?( (touched|owned|to (create|write)))?|touches|owns|paths?|outputs?|deliverables?',
  ],
  ['build', `((what |how )?to )?(build|implement(ation)?)${TAIL}`],
  ['test', `((how )?to |manual )?(tests?|testing|verify|verification|validat(e|ion))${TAIL}`],
  ['work', 'work|create|write|do|steps|scope|description|content|details?'],
  ['accept', 'accept(ance)?( criteria)?|done when|definition of done|checks?|success criteria|proof'],
  ['title', 'title|name|summary|component'],
  [
    'other',
    'blocks|unblocks|enables|(needed|required|used) by|dependents|parallel( with)?|status|notes?|risks?|owner|estimate|goal|why',
  ],
];

const PATTERNS = NAMES.map(([field, names]) => [field, new RegExp(`^(${names})$`)] as const);

/** The field that a label, a column or a YAML key names. */
export function fieldNamed(label: string): Field | undefined {
  const bare = label
    .replace(/([a-z])([A-Z])/g, '$1 $2')
    .toLowerCase()
    .replace(/\s*\((?!s\))[^()]*\)|^[^\p{L}#]+|[\s*_`:.]+$/gu, '')
    .replace(/_|(?<!pre)-/g, ' ');
  return PATTERNS.find(([, pattern]) => pattern.test(bare))?.[0];
}

export interface Part {
  /** Absent for the text before the first label. */
  field?: Field;
  text: string;
}

const WORDS = String.raw`(\p{L}[\p{L} /&_-]{0,24}?)( ?\([^()]{0,120}\))?`;
const BOLD = String.raw`(?:\*{1,3}|_{1,2})`;
const LABELS = [
  // **Build:**, **Build** (deck.ts): and **Build** - anywhere in a line, and **Build** alone at its start.
  String.raw`${BOLD}(?:[^\p{L}\s*_]+ )?${WORDS} ?(?:[:.—–] ?${BOLD}|${BOLD}( ?\([^()]{0,120}\))? ?(?::|[—–-]+(?= )|→))`,
  String.raw`^[^\p{L}*_]*${BOLD}(?:[^\p{L}\s*_]+ )?${WORDS}${BOLD}`,
  // Build: at the start of a line or a clause.
  String.raw`(?<=^[^\p{L}]{0,12}|[.;,|·—–)\x60] |[([]| - |\*\* |  )${WORDS}:(?=\s|$)`,
  String.raw`(?<=^[^\p{L}]{0,12}|[.;] )${WORDS} (?:[—–-]+|→)(?= )`,
  String.raw`^[^\p{L}]*${WORDS}$`,
  // This one needs no colon.
  String.raw`^[^\p{L}]*(depends (?:up)?on)(?= )`,
].map((pattern) => new RegExp(pattern, 'giu'));

/** Cuts a line at its labels. */
export function partsOf(line: string): Part[] {
  // A label inside a code span, as in `node:test`, is no label.
  const masked = line.replace(/`[^`]*`/g, (span) => `\`${'0'.repeat(span.length - 2)}\``);
  const labels = LABELS.flatMap((pattern) => [...masked.matchAll(pattern)])
    .flatMap(({ index, 0: whole, 1: name = '', 2: inner, 3: outer }) => {
      const field = fieldNamed(name);
      const aside = (inner ?? outer) ? /\(.*\)/.exec(line.slice(index, index + whole.length))?.[0] : undefined;
      return field ? [{ field, start: index, end: index + whole.length, aside }] : [];
    })
    .sort((a, b) => a.start - b.start || b.end - a.end)
    .filter((label, at, all) => all.slice(0, at).every(({ end }) => end <= label.start));
  const parts = labels.map(({ field, end, aside }, at) => {
    // "Build (src/deck.ts):" names a file, while "Test (how to verify):" is no test.
    const kept = aside && field !== 'test' && /\.\w/.test(aside) ? `${aside} ` : '';
    return { field, text: kept + line.slice(end, labels[at + 1]?.start).trim() };
  });
  return [{ text: line.slice(0, labels[0]?.start).trim() }, ...parts];
}
