// What makes a stored run the run that is asked for.
import { type BenchRecord, folderSlug, settingsOf, sha256 } from '@benchpipe/records';
import type { Job } from '../collector.ts';
import type { RunFile } from './run-file.ts';

type Run = Pick<RunFile, 'asked' | 'match'>;

/** Stored runs are found by this name, so it is part of the format. A home-made id may be shared, so it is not enough. */
export function folderName(record: BenchRecord, match: Job['match']): string {
  const matched = Object.entries(match).filter(([, value]) => value !== undefined);
  matched.sort(([a], [b]) => (a < b ? -1 : 1));
  const hash = sha256(JSON.stringify([...Object.values(questionOf(record)), matched]));
  return `${folderPrefix(record)}${hash.slice(0, 16)}`;
}

export function folderPrefix({ model, mode, trial }: BenchRecord): string {
  return `${folderSlug(model)}-${mode}-${trial}-`;
}

/** The fields in which two runs differ. */
export function differences(a: Run, b: Run): string[] {
  const [ours, theirs] = [a, b].map(
    ({ asked, match }): Record<string, unknown> => ({ ...questionOf(asked), ...match }),
  );
  return Object.keys({ ...ours, ...theirs }).filter((field) => ours?.[field] !== theirs?.[field]);
}

function questionOf(record: BenchRecord): Record<string, unknown> {
  const { id, suite, mode, task, model, effort, tag, trial, prompt, round, mends } = record;
  // A repair is the same run however its bug report is worded.
  const asked = mends ? { round, mends: mends.attempt } : { prompt: prompt?.text };
  return { id, suite, mode, task, model, effort, tag, trial, ...asked, ...settingsOf(record) };
}
