import type { BoardResult, Score, Tokens } from '@benchpipe/records';
import { ROW_MAX, RUBRIC_ROWS, type Rubric, tidy } from '@benchpipe/suites/points';
import { distinct, groupBy, naturalOrder, present } from './collections.ts';
import type { Section } from './report.ts';
import type { Result, Run } from './run.ts';
import { mean, median, sum, wilson } from './statistics.ts';

export type Points = Required<Pick<Score, 'points' | 'max' | 'unknown'>>;

const COIN_METRICS = ['coinsStart', 'coinsPeak', 'coinsEnd', 'coinsEarned'];
const BOARD_FIGURES = ['tasks', 'complete', 'convergeSeconds', 'retries', 'quarantines'] as const;

/** What a row's runs add up to. Whatever is unknown is absent. */
export interface Figures {
  /** The mean over trials. Over several tasks, the sum of those means. In a tournament, the parts solved. */
  score?: Points;
  /** The score of each trial. */
  trials: Points[];
  rubric?: Rubric;
  counts: Record<Result['outcome'], number>;
  passRate?: { rate: number; low: number; high: number };
  /** Medians from here on, summed over the modes, tasks or parts that the row joins. */
  metrics: Map<string, number>;
  seconds?: number;
  /** The machine slept during one of its runs. */
  timeNotComparable?: true;
  costUsd?: number;
  tokens: Tokens;
  board?: Partial<Pick<BoardResult, (typeof BOARD_FIGURES)[number]>> & { plans: string[] };
  costPerPassUsd?: number;
  /** All that is known to have been spent, errors included. */
  totalCostUsd?: number;
}

export function figuresOf(kind: Section['kind'], runs: Run[], tasks?: string[]): Figures {
  const counts = { pass: 0, fail: 0, undecided: 0, error: 0, unverified: 0 };
  for (const { result } of runs) counts[result.outcome]++;
  const decided = runs.filter(({ result }) => result.outcome === 'pass' || result.outcome === 'fail');
  const answered = runs.filter(({ result }) => result.status !== 'error');
  const pieces = [...groupBy(answered, ({ subject }) => `${subject.mode} ${subject.task}`).values()];
  const typical = (read: (run: Run) => number | undefined): number | undefined =>
    sum(pieces.map((piece) => median(piece.map(read))));
  const priced = counts.pass > 0 && decided.every(({ costUsd }) => costUsd !== undefined);
  return {
    ...scoreFigures(kind, runs, tasks),
    counts,
    passRate:
      decided.length > 0
        ? { rate: tidy(counts.pass / decided.length), ...wilson(counts.pass, decided.length) }
        : undefined,
    metrics: typicalMetrics(answered, tasks ? pieces : [answered]),
    seconds: typical((run) => (kind === 'tournament' && run.result.outcome !== 'pass' ? undefined : run.seconds)),
    timeNotComparable: answered.some(({ slept }) => slept) || undefined,
    costUsd: typical((run) => run.costUsd),
    tokens: {
      input: typical((run) => run.tokens?.input),
      output: typical((run) => run.tokens?.output),
      reasoning: typical((run) => run.tokens?.reasoning),
    },
    board: boardFigures(present(answered.map(({ board }) => board))),
    costPerPassUsd: priced ? tidy((sum(decided.map((run) => run.costUsd)) ?? 0) / counts.pass) : undefined,
    totalCostUsd: sum(runs.map((run) => run.costUsd)),
  };
}

function scoreFigures(
  kind: Section['kind'],
  runs: Run[],
  tasks?: string[],
): Pick<Figures, 'score' | 'trials' | 'rubric'> {
  if (kind === 'rubric') return rubricScore(runs);
  return tasks ? tasksScore(runs, tasks) : checksScore(runs, kind === 'tournament' ? sum : mean);
}

/** A task that a row has no score for is all unknown, so that leaving out a hard one neither helps nor harms it. */
function tasksScore(runs: Run[], tasks: string[]): Pick<Figures, 'score' | 'trials'> {
  const scored = runs.filter(({ result }) => result.score);
  const { max } = checksScore(scored, mean).score ?? {};
  if (max === undefined) return { trials: [] };
  const overTasks = (own: Run[]): Points => {
    const byTask = groupBy(own, ({ subject }) => subject.task);
    const each = tasks.map(
      (task) => checksScore(byTask.get(task) ?? [], mean).score ?? { points: 0, unknown: max, max },
    );
    const over = (field: keyof Points): number => sum(each.map((one) => one[field])) ?? 0;
    return { points: over('points'), unknown: over('unknown'), max: over('max') };
  };
  return { score: overTasks(scored), trials: byTrial(scored).map(overTasks) };
}

function byTrial(runs: Run[]): Run[][] {
  return [...groupBy(runs, ({ subject, trial }) => `${trial} ${subject.tag}`).values()];
}

function checksScore(runs: Run[], combine: typeof mean): Pick<Figures, 'score' | 'trials'> {
  const trials = present(runs.map(({ result }) => result.score as Points | undefined));
  if (trials.length === 0) return { trials };
  const over = (field: keyof Points): number => combine(trials.map((trial) => trial[field])) ?? 0;
  // A failed attempt in a suite that we do not know has no maximum of its own worth averaging.
  const max = combine === sum ? over('max') : Math.max(...distinct(trials.map((trial) => trial.max)));
  return { trials, score: { points: over('points'), unknown: over('unknown'), max } };
}

function rubricScore(runs: Run[]): Pick<Figures, 'score' | 'trials' | 'rubric'> {
  const withRubric = runs.filter(({ result }) => result.score?.rubric);
  const trials = byTrial(withRubric).map(joinModes);
  if (trials.length === 0) return { trials: [] };
  const rubric: Rubric = {};
  for (const row of RUBRIC_ROWS) {
    const earned = present(trials.map((trial) => trial[row]));
    if (earned.length === 0) continue;
    const [points = 0, unknown] = [mean(earned.map((one) => one.points)), mean(earned.map((one) => one.unknown ?? 0))];
    rubric[row] = { ...earned.find((one) => one.overridden), points, unknown };
  }
  return { rubric, score: total(rubric), trials: trials.map(total) };
}

/** A person's points come first, then the build run's, and the orchestrated run's only when there is no other. */
function joinModes(runs: Run[]): Rubric {
  const boardLast = runs.toSorted(
    (a, b) => Number(a.subject.mode === 'orchestrate') - Number(b.subject.mode === 'orchestrate'),
  );
  return Object.fromEntries(
    RUBRIC_ROWS.flatMap((row) => {
      const earned = present(boardLast.map(({ result }) => result.score?.rubric?.[row]));
      return earned.length > 0 ? [[row, earned.find((one) => one.overridden) ?? earned[0]]] : [];
    }),
  );
}

function total(rubric: Rubric): Points {
  const earned = Object.values(rubric);
  return {
    points: sum(earned.map((one) => one.points)) ?? 0,
    unknown: sum(earned.map((one) => one.unknown)) ?? 0,
    max: earned.length * ROW_MAX,
  };
}

function boardFigures(boards: BoardResult[]): Figures['board'] {
  if (boards.length === 0) return undefined;
  const medians = BOARD_FIGURES.map((name) => [name, median(boards.map((board) => board[name]))]);
  return { ...Object.fromEntries(medians), plans: distinct(boards.map(({ plan }) => plan)) };
}

function typicalMetrics(runs: Run[], pieces: Run[][]): Map<string, number> {
  const names = new Set<string>();
  for (const { metrics = {} } of runs) for (const name of Object.keys(metrics)) names.add(name);
  // The order is that of a table's columns, so it must not follow the order of a record's keys.
  const ordered = [...COIN_METRICS.filter((name) => names.delete(name)), ...[...names].sort(naturalOrder)];
  const typical = (name: string): number | undefined =>
    sum(pieces.map((piece) => median(piece.map(({ metrics }) => metrics?.[name]))));
  return new Map(ordered.map((name) => [name, typical(name) ?? 0]));
}
