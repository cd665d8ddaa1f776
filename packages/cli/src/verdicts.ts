import { plain } from '@benchpipe/io';
import type { BenchRecord, Check } from '@benchpipe/records';
import { MARKS } from '@benchpipe/records/steps';
import { EXIT, raiseExit } from './exit.ts';

/** Sets the exit code for a page, workspace or log that was named as an argument. */
export function exitForVerdicts({ checks = [] }: BenchRecord): void {
  const scored = checks.filter((check) => !check.advisory);
  if (scored.some(({ status }) => status === 'fail')) raiseExit(EXIT.failed);
  else if (scored.some(({ status }) => status === 'unknown')) raiseExit(EXIT.incomplete);
}

/** A record's checks for a person at a terminal. `how` says what judged them. */
export function formatVerdicts(record: BenchRecord, how = ''): string {
  const { checks = [], attempt, play, task, round = 1 } = record;
  const name = [record.source ?? record.model, task, round > 1 && `round ${round}`].filter(Boolean).join(', ');
  const scored = checks.filter((check) => !check.advisory);
  const tally = (status: Check['status']): number => scored.filter((check) => check.status === status).length;
  const unknown = tally('unknown') > 0 ? `, ${tally('unknown')} unknown` : '';
  const result =
    scored.length > 0
      ? `${tally('pass')} of ${scored.length}${unknown}`
      : checks.length > 0
        ? 'advisory checks only'
        : `not checked (${attempt?.error ?? attempt?.status})`;
  const width = Math.max(...checks.map(({ id }) => id.length));
  const lines = [
    `${name}: ${result}${how && ` (${how})`}`,
    ...checks.map(
      ({ id, status, evidence, advisory }) =>
        `  ${MARKS[status]} ${id.padEnd(width)}  ${evidence}${advisory ? ' (advisory)' : ''}`,
    ),
    ...(play?.summary ? [`  ${play.summary}`] : []),
  ];
  return `${lines.map(plain).join('\n')}\n`;
}
