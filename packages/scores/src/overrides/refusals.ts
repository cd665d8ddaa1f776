import { PAGE_HASH_SHOWN } from '@benchpipe/records';
import { closest, distance } from 'fastest-levenshtein';
import type { CheckEntry } from './file.ts';
import { fits, folded, SCOPE_FIELDS, type ScopeField, type Target, valuesOf } from './match.ts';

const MOST_LISTED = 12;

/** Why an entry cannot be applied to these runs, with what to write in its place. Nothing if it can. */
export function refusalOf(entry: CheckEntry, targets: Target[]): string | undefined {
  if (targets.length === 0) return `${entry.where} matches nothing: there are no records`;
  let left = targets;
  for (const field of SCOPE_FIELDS) {
    const fitting = left.filter((target) => fits(entry, target, field));
    if (fitting.length === 0)
      return `${entry.where}.${field} "${entry[field] ?? 1}" matches nothing${suggestion(entry, field, left)}`;
    left = fitting;
  }
  return ambiguity(entry, left);
}

/** `runs` fit all of the entry that comes before `field`. */
function suggestion(entry: CheckEntry, field: ScopeField, runs: Target[]): string {
  const known = field === 'page' ? pagesOf(runs) : unique(runs.flatMap((run) => valuesOf(run, field)));
  if (known.length === 0) {
    const because = field === 'check' ? ` to overrule (${unique(runs.map(({ status }) => status)).join(', ')})` : '';
    return `: the runs of ${entry.model} that it names have no ${field}${because}`;
  }
  const typed = folded(entry[field] ?? '');
  const labelled = field === 'model' && runs.find(({ label }) => label && folded(label) === typed)?.model;
  const meant = labelled || (!['page', 'trial', 'round'].includes(field) && nearest(typed, known));
  return meant ? `; did you mean ${meant}?` : `; choose from ${listed(known, MOST_LISTED)}`;
}

/** A slip of the keys, or part of the name, such as a model without its maker. */
function nearest(typed: string, known: string[]): string | undefined {
  const near = closest(typed, known.map(folded));
  const isSlip = distance(typed, near) <= typed.length / 3;
  return known.find((name) => (isSlip ? folded(name) === near : folded(name).includes(typed)));
}

/** A person who looked at one game says nothing of another. A tournament's parts have no page, and differ all the same. */
function ambiguity({ where, check, model }: CheckEntry, runs: Target[]): string | undefined {
  const [pages, tasks] = [pagesOf(runs), unique(runs.flatMap((run) => valuesOf(run, 'task')))];
  const [field, choices] = pages.length > 0 ? ['page', pages] : ['task', tasks];
  if (choices.length < 2) return undefined;
  return `${where} is refused: ${check} of ${model} matches ${choices.length} different ${field}s; give ${field}, one of ${listed(choices)}`;
}

/** `1a2b3c4d (tea-garden, june, trial 2)` for each different page. */
function pagesOf(runs: Target[]): string[] {
  const pages = new Map<string, string>();
  for (const { page, suite, task, tag, trial, round = 1 } of runs) {
    const which = [suite, task, tag, `trial ${trial}`, round > 1 && `round ${round}`].filter(Boolean).join(', ');
    if (page && !pages.has(page)) pages.set(page, `${page.slice(0, PAGE_HASH_SHOWN)} (${which})`);
  }
  return [...pages.values()];
}

function listed(names: string[], most = names.length): string {
  return names.slice(0, most).join(', ') + (names.length > most ? ` and ${names.length - most} more` : '');
}

function unique(values: string[]): string[] {
  return [...new Set(values)];
}
