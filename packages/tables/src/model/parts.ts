import { groupBy, naturalOrder } from './collections.ts';
import type { Row, Section } from './report.ts';
import type { Run } from './run.ts';

export type PartResult = (typeof RESULTS)[number];

export interface Placing {
  row: Row;
  run: Run;
  result: PartResult;
  /** Only a correct answer has one. */
  rank?: number;
}

export interface Part {
  task: string;
  placings: Placing[];
}

const RESULTS = ['correct', 'unknown', 'wrong answer', 'no answer', 'error'] as const;

/** A tournament's parts in order, each with those who solved it, fastest first, and then the rest. */
export function partsOf({ rows }: Section): Part[] {
  const all = rows.flatMap((row) => row.runs.map((run): Placing => ({ row, run, result: partResult(run) })));
  const time = ({ run, result }: Placing): number => (result === 'correct' ? (run.seconds ?? Infinity) : 0);
  return [...groupBy(all, ({ run }) => run.subject.task ?? '')]
    .sort(([a], [b]) => naturalOrder(a, b))
    .map(([task, placings]) => {
      placings.sort((a, b) => RESULTS.indexOf(a.result) - RESULTS.indexOf(b.result) || time(a) - time(b) || 0);
      for (const placing of placings.filter(({ result }) => result === 'correct')) {
        placing.rank = placings.findIndex((other) => time(other) === time(placing)) + 1;
      }
      return { task, placings };
    });
}

export function partResult({ result: { outcome, status }, tournament }: Run): PartResult {
  if (outcome === 'pass') return 'correct';
  if (outcome === 'error') return 'error';
  if (outcome !== 'fail') return 'unknown';
  return status === 'ok' && (!tournament || tournament.answer) ? 'wrong answer' : 'no answer';
}
