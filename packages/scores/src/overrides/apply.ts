import { notice } from '@benchpipe/io';
import type { BenchRecord } from '@benchpipe/records';
import { overrule, RUBRIC_TITLES, scoreOf, weightedChecksOf } from '@benchpipe/suites/points';
import { scored } from '../scored.ts';
import { type CheckEntry, type RowEntry, readOverrides } from './file.ts';
import { folded, matches, type Target, targetOf } from './match.ts';
import { refusalOf } from './refusals.ts';

interface Run {
  record: BenchRecord;
  target: Target;
}

interface Options {
  strict?: boolean;
  /** Hears of each entry that cannot be applied. If it returns, the others still are. */
  refuse: (message: string) => void;
  /** Says that the input was cut short, so an entry that matched nothing is no mistake. */
  signal?: AbortSignal;
}

/**
 * Scores records with the overrides in the file at `path`. Only the end of the input shows whether an entry means one
 * page, so the records wait, in order, from the first that has a check to overrule.
 */
export async function* scoredWithOverrides(
  records: AsyncIterable<BenchRecord> | Iterable<BenchRecord>,
  path: string,
  { strict, refuse, signal }: Options,
): AsyncGenerator<BenchRecord> {
  const { checks, rows } = await readOverrides(path);
  const unusedRows = new Set(rows);
  const targets: Target[] = [];
  const waiting: Run[] = [];
  for await (const unscored of records) {
    const record = scored(unscored, strict);
    const run = { record, target: targetOf(record) };
    if (checks.length > 0) targets.push(run.target);
    if (waiting.length > 0 || checks.some((entry) => matches(entry, run.target))) waiting.push(run);
    else yield withRows(run, rows, unusedRows);
  }
  if (signal?.aborted) return;

  const accepted = checks.filter((entry) => {
    const refusal = refusalOf(entry, targets);
    if (refusal) refuse(refusal);
    return !refusal;
  });
  const needless = new Set(accepted);
  for (const run of waiting) yield withRows(withVerdicts(run, accepted, needless), rows, unusedRows);
  for (const { where, check, model, status } of needless) {
    notice(`${where} changes nothing: the script too says ${status} for ${check} of ${model}`);
  }
  for (const { model, row } of unusedRows) {
    notice(`${path}: ${RUBRIC_TITLES[row]} of "${model}" was not set: no scored run with a rubric matches it`);
  }
}

/** Takes each entry that differs from the script out of `needless`. */
function withVerdicts({ record, target }: Run, entries: CheckEntry[], needless: Set<CheckEntry>): Run {
  const strict = record.score?.strict;
  const checks = weightedChecksOf(record, strict);
  const verdicts = entries.flatMap((entry) => {
    const check = matches(entry, target) && checks.find(({ id }) => folded(id) === folded(entry.check));
    if (!check) return [];
    if (check.status !== entry.status) needless.delete(entry);
    return { ...entry, check: check.id };
  });
  return { record: { ...record, score: scoreOf(record, strict, overrule(checks, verdicts)) }, target };
}

/** Sets the rows on every scored run of the model, so that even a row that no run exercised can be set. */
function withRows({ record, target }: Run, entries: RowEntry[], unused: Set<RowEntry>): BenchRecord {
  const rubric = record.score?.rubric;
  if (!rubric) return record;
  for (const entry of entries.filter((candidate) => matches(candidate, target))) {
    rubric[entry.row] = { points: entry.points, unknown: 0, overridden: true, reason: entry.reason };
    unused.delete(entry);
  }
  return record;
}
