import { type Figures, figuresOf } from './figures.ts';
import type { Row } from './report.ts';
import type { Run } from './run.ts';

/** What a row's trials of one task add up to. */
export function taskFigures(row: Row, task: string): Figures & { runs: Run[] } {
  const runs = row.runs.filter(({ subject }) => subject.task === task);
  return { ...figuresOf('checks', runs), runs };
}
