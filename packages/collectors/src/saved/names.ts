import type { BenchRecord } from '@benchpipe/records';

/** A file's name with everything that people spell in several ways made the same. */
export function fold(name: string): string {
  return name
    .normalize('NFC')
    .toLowerCase()
    .replace(/[^\p{L}\p{N}]+/gu, '-')
    .replace(/^-|-$/g, '');
}

/** The folded names that a record's answer may have, the most telling first. */
export function namesFor({ id, suite, task, model, label, effort, trial, round = 1 }: BenchRecord): string[] {
  const short = model.slice(model.lastIndexOf('/') + 1);
  const models = [model, label, short].flatMap((name) => name ?? []);
  const authors = [...(effort ? models.map((name) => `${name} ${effort}`) : []), ...models];
  // A file that names no task could be the answer to any of them.
  const stems = task ? authors.flatMap((name) => [`${name} ${task}`, `${task} ${name}`]) : authors;
  const trials = [...(trial === 1 ? [''] : []), `trial ${trial}`, `trial${trial}`, `t${trial}`, `${trial}`];
  const names = stems.flatMap((stem) =>
    trials.map((suffix) => `${stem} ${suffix}${round > 1 ? ` round ${round}` : ''}`),
  );
  return [id, ...names.map((name) => `${suite} ${name}`), ...names].map(fold);
}

/** The name to suggest. */
export function usualName({ model, task, trial, round = 1 }: BenchRecord): string {
  const name = model.replaceAll('/', '__').replaceAll(':', '-');
  return [name, task, trial > 1 && `trial-${trial}`, round > 1 && `round-${round}`, 'md'].filter(Boolean).join('.');
}
