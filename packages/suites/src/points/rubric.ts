import { type BenchRecord, BOARD_COMPLETES, type BoardResult } from '@benchpipe/records';
import type { Rubric } from '@benchpipe/records/generated/score';
import { failedAttempt, type WeightedCheck } from './weighted-checks.ts';

export type { Rubric };
export type RubricRow = keyof Rubric;

export const RUBRIC_TITLES: Record<RubricRow, string> = {
  planning: 'Planning',
  building: 'Building',
  orchestration: 'Orchestration',
  'code-quality': 'Code quality',
  recovery: 'Recovery',
};
export const RUBRIC_ROWS = Object.keys(RUBRIC_TITLES) as RubricRow[];
export const ROW_MAX = 2;

const QUALITY_CHECKS = ['small-modules', 'no-globals', 'tests-assert'];

/** A row's points, given what to make of all that could not be seen. */
type Rule = (benefitOfDoubt: boolean) => number;

/** The rows that one run exercises. Each is judged twice, and what the doubt could add is its `unknown`. */
export function rubricOf(record: BenchRecord, checks: WeightedCheck[]): Rubric {
  const rubric: Rubric = {};
  for (const [row, rule] of rulesFor(record, checks)) {
    rubric[row] = failedAttempt(record)
      ? { points: 0, unknown: 0 }
      : { points: rule(false), unknown: rule(true) - rule(false) };
  }
  return rubric;
}

function* rulesFor({ mode, board }: BenchRecord, all: WeightedCheck[]): Generator<[RubricRow, Rule]> {
  // It is no part of Building or of a valid log. Orchestration counts the tasks itself.
  const checks = all.filter(({ id }) => id !== BOARD_COMPLETES);
  const scored = checks.filter(({ weight }) => weight > 0);
  if (mode === 'plan') {
    yield ['planning', allOrKey(scored, 'plan-tasks')];
    return;
  }
  const quality = scored.filter(({ id }) => QUALITY_CHECKS.includes(id));
  const building = scored.filter((check) => !quality.includes(check));
  if (building.length > 0) yield ['building', allOrKey(building, 'wins-only-at-end')];
  if (quality.length > 0) {
    yield ['code-quality', (doubt) => Math.max(0, ROW_MAX - quality.filter((check) => !holds(check, doubt)).length)];
  }
  if (mode !== 'orchestrate') return;
  const invariants = checks.filter(({ by }) => by === 'board');
  yield ['orchestration', orchestration(board, invariants)];
  if (board && board.failedTests > 0) {
    yield ['recovery', () => (board.mendedTests >= board.failedTests ? 2 : Math.min(1, board.mendedTests))];
  }
}

/** 2 when every check passes, 1 when the key one does. In a suite without that check, half of them earn the 1. */
function allOrKey(checks: WeightedCheck[], keyId: string): Rule {
  const key = checks.find(({ id }) => id === keyId);
  return (doubt) => {
    const passed = checks.filter((check) => holds(check, doubt)).length;
    if (passed === checks.length) return 2;
    return Number(key ? holds(key, doubt) : passed * 2 >= checks.length);
  };
}

function orchestration(board: BoardResult | undefined, invariants: WeightedCheck[]): Rule {
  return (doubt) => {
    const logValid = invariants.length > 0 ? invariants.every((check) => holds(check, doubt)) : doubt;
    if (!logValid) return 0;
    if (!board) return doubt ? 2 : 0;
    const finished = board.finalTest ? board.finalTest === 'pass' : board.outcome === 'passed';
    if (board.complete >= board.tasks && finished) return 2;
    return Number(board.complete > 0 && board.complete * 2 >= board.tasks);
  };
}

function holds({ status }: WeightedCheck, benefitOfDoubt: boolean): boolean {
  return status === 'pass' || (status === 'unknown' && benefitOfDoubt);
}
