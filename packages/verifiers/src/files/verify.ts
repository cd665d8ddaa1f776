import { resolve } from 'node:path';
import { noticeIncomplete } from '@benchpipe/io';
import { type BenchRecord, type Suite, withChecks } from '@benchpipe/records';
import { checksFor, suiteOf } from '@benchpipe/suites';
import { checkWork, FILE_VERIFIER, locate, type Place, type Running } from '@benchpipe/workspaces';

/** Adds the suite's file checks. A record that has none to get, or no work to show, comes back as it is. */
export async function verify(record: BenchRecord, options: { suite?: Suite } & Running): Promise<BenchRecord> {
  const suite = suiteToCheck(record, options.suite);
  const path = record.attempt?.workspace;
  if (!suite?.workspace || path === undefined) return record;
  // An agent that built in the wrong place has failed, while a person may name whichever folder holds the work.
  const place: Place =
    record.source === undefined ? { kind: 'workspace', path: resolve(path) } : locate(path, suite.workspace);
  const wanted = checksFor(suite, record.mode, 'files');
  const found = await checkWork(
    place,
    suite.workspace,
    wanted.map(({ id }) => id),
    options,
  );
  const checks = found.map((check, at) => (wanted[at]?.advisory ? { ...check, advisory: true } : check));
  const blind = checks.find(({ status, advisory }) => status === 'unknown' && !advisory);
  if (blind) noticeIncomplete(`${record.source ?? record.model}: ${blind.id} is unknown: ${blind.evidence}`);
  return withChecks(record, 'files', checks, FILE_VERIFIER);
}

export function problemWith(record: BenchRecord, named?: Suite): string | undefined {
  return suiteToCheck(record, named) && !record.attempt?.workspace ? 'field attempt.workspace is missing' : undefined;
}

function suiteToCheck(record: BenchRecord, named?: Suite): Suite | undefined {
  const suite = named?.name === record.suite ? named : suiteOf(record);
  const applies = suite?.workspace && record.mode !== 'reply' && checksFor(suite, record.mode, 'files').length > 0;
  return applies && record.attempt?.status === 'ok' ? suite : undefined;
}
