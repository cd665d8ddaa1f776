import { ROW_MAX, RUBRIC_ROWS, RUBRIC_TITLES, tidy } from '@benchpipe/suites/points';
import { formatScore, overruledMark } from '../tables/words.ts';
import { present } from './collections.ts';
import type { Run } from './run.ts';
import { mean } from './statistics.ts';

/** One thing that can be compared between rounds: for each run, the least and the most that it can have been. */
export interface Measure {
  least: number[];
  most: number[];
  text: string;
  /** Says that a person overruled a check in it. */
  mark?: string;
  advisory?: boolean;
}

export interface Tally {
  pass: number;
  fail: number;
  unknown: number;
  /** It counts neither in the score nor, as the board's invariants do, in the rubric. */
  advisory: boolean;
}

/** The score, each rubric row and each check of the scored runs. Empty when there are none. */
export function measuresOf(runs: Run[]): Map<string, Measure> {
  const scores = present(runs.map(({ result }) => result.score));
  const measures = new Map<string, Measure>();
  if (scores.length === 0) return measures;
  measures.set('score', { ...pointsMeasure(scores), mark: overruledMark(runs) });
  for (const row of RUBRIC_ROWS) {
    const earned = present(scores.map(({ rubric }) => rubric?.[row])).map((one) => ({ ...one, max: ROW_MAX }));
    if (earned.length > 0) measures.set(RUBRIC_TITLES[row], pointsMeasure(earned));
  }
  for (const [id, tally] of tallyChecks(runs)) {
    const seen = Array.from({ length: tally.pass + tally.fail }, (_, at) => Number(at < tally.pass));
    const measure = {
      least: seen,
      most: seen,
      text: describeTally(tally),
      mark: overruledMark(runs, id),
      advisory: tally.advisory,
    };
    measures.set(measures.has(id) ? `${id} (check)` : id, measure);
  }
  return measures;
}

export function tallyChecks(runs: Run[]): Map<string, Tally> {
  const tallies = new Map<string, Tally>();
  for (const { result } of runs) {
    for (const { id, by, status, weight } of result.checks) {
      const tally = tallies.get(id) ?? { pass: 0, fail: 0, unknown: 0, advisory: weight === 0 && by !== 'board' };
      tally[status]++;
      tallies.set(id, tally);
    }
  }
  return tallies;
}

/** `pass` for one run, `2/3 pass, 1 unknown` for several. */
export function describeTally({ pass, fail, unknown }: Tally): string {
  if (pass + fail === 0) return 'unknown';
  if (pass + fail + unknown === 1) return pass > 0 ? 'pass' : 'fail';
  return `${pass}/${pass + fail} pass${unknown > 0 ? `, ${unknown} unknown` : ''}`;
}

/** In shares of the maximum, so that a suite that lost a check has not made every model worse. */
function pointsMeasure(scores: { points: number; max: number; unknown?: number }[]): Measure {
  const over = (field: 'points' | 'max' | 'unknown'): number => mean(scores.map((score) => score[field] ?? 0)) ?? 0;
  return {
    least: scores.map(({ points, max }) => tidy(points / (max || 1))),
    most: scores.map(({ points, max, unknown = 0 }) => tidy((points + unknown) / (max || 1))),
    text: formatScore({ points: over('points'), max: over('max'), unknown: over('unknown') }),
  };
}
