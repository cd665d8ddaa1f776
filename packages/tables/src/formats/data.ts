import type { Overruling } from '@benchpipe/records';
import type { Change } from '../model/baseline.ts';
import { distinct, groupBy } from '../model/collections.ts';
import type { Tally } from '../model/measures.ts';
import { tallyChecks } from '../model/measures.ts';
import { type Part, type PartResult, partsOf } from '../model/parts.ts';
import { roundsOf } from '../model/repairs.ts';
import type { Repaired, Report, Row, Section } from '../model/report.ts';
import { overruledIn, type Run } from '../model/run.ts';
import { taskFigures } from '../model/tasks.ts';

/** A row for programs: numbers as numbers, and nothing where a figure is unknown. */
export interface RowData
  extends Pick<
      Row,
      'rank' | 'bestRank' | 'timeNotComparable' | 'rubric' | 'passRate' | 'tokens' | 'board' | 'conditions'
    >,
    Pick<Row, 'seconds' | 'costUsd' | 'costPerPassUsd' | 'totalCostUsd'>,
    Pick<Row['subject'], 'model' | 'label' | 'maker' | 'source'>,
    Pick<Section, 'mode' | 'task' | 'round' | 'strict' | 'missing'> {
  suite: string;
  title: string;
  tooClose: boolean;
  points?: number;
  max?: number;
  unknown?: number;
  runs: number;
  outcomes: Row['counts'];
  statuses: Record<string, number>;
  errors: string[];
  tags: string[];
  metrics: Record<string, number>;
  checks: Record<string, Tally>;
  overruled?: OverrulingData[];
  /** With `--baseline`. */
  baselineRank?: number;
  /** Places gained, or below 0 lost. */
  rankChange?: number;
  costBasis: Report['cost'];
  ejectedAfter?: string;
  afterRepair?: RepairData;
  tasks?: TaskData[];
  parts?: PartData[];
  remark?: string;
  changes?: Omit<Change, 'section' | 'row'>[];
}

export type OverrulingData = Overruling &
  Pick<Run, 'id' | 'trial' | 'round'> &
  Pick<Run['subject'], 'mode' | 'task' | 'tag'>;

export interface RepairData extends Pick<RowData, 'points' | 'max' | 'unknown' | 'outcomes'> {
  repairs: number;
  /** Of all the repairs together. */
  costUsd?: number;
}

export interface TaskData extends Pick<RowData, 'points' | 'max' | 'unknown' | 'runs' | 'seconds' | 'costUsd'> {
  task: string;
}

export interface PartData extends Pick<Run, 'evidence' | 'seconds' | 'tokens' | 'costUsd'> {
  task: string;
  result: PartResult | 'not played';
  rank?: number;
  ejected?: boolean;
  noSource?: boolean;
}

export function dataOf(report: Report): RowData[] {
  const changes = groupBy(report.changes ?? [], ({ row }) => row);
  const remarks = new Map(Object.entries(report.notes.models ?? {}));
  return report.sections.flatMap((section) => {
    const parts = section.kind === 'tournament' ? partsOf(section) : undefined;
    return section.rows.map((row) => ({
      ...rowData(row, section),
      costBasis: report.cost,
      round: section.round,
      afterRepair: row.repaired && repairData(row.repaired),
      tasks: section.tasks?.map((task) => taskData(task, row)),
      parts: parts?.map((part) => partData(part, row)),
      remark: remarks.get(row.subject.model),
      changes: report.changes && (changes.get(row) ?? []).map(({ section: _, row: __, ...change }) => change),
    }));
  });
}

function rowData(row: Row, { suiteName, title, mode, task, strict, missing }: Section): Omit<RowData, 'costBasis'> {
  const { runs, score, rank, rubric, passRate, seconds, costUsd, costPerPassUsd, totalCostUsd, tokens, board } = row;
  const { model, label, maker } = row.subject;
  const statuses = groupBy(runs, ({ result }) => result.status);
  const overruled = runs.flatMap(roundsOf).flatMap(overrulingData);
  return {
    ...{
      rank,
      bestRank: row.bestRank,
      baselineRank: row.movement?.from?.rank,
      rankChange: row.movement?.places,
      tooClose: row.tooClose ?? false,
      model,
      label,
      maker,
      source: row.source,
      suite: suiteName,
      title,
      mode,
      task,
      strict,
    },
    ...{ points: score?.points, max: score?.max, unknown: score?.unknown, rubric },
    ...{ runs: runs.length, missing, outcomes: row.counts, passRate },
    statuses: Object.fromEntries([...statuses].map(([status, { length }]) => [status, length])),
    errors: distinct(runs.filter(({ result }) => result.outcome === 'error').map(({ reason }) => reason)),
    metrics: Object.fromEntries(row.metrics),
    checks: Object.fromEntries(tallyChecks(runs)),
    overruled: overruled.length > 0 ? overruled : undefined,
    ...{
      board,
      seconds,
      timeNotComparable: row.timeNotComparable,
      tokens,
      costUsd,
      costPerPassUsd,
      totalCostUsd,
      conditions: Object.fromEntries(Object.entries(row.conditions).filter(([, value]) => value !== '')),
    },
    tags: distinct(runs.map(({ subject }) => subject.tag)),
    ejectedAfter: runs.findLast((run) => run.tournament?.ejected)?.subject.task,
  };
}

function overrulingData(run: Run): OverrulingData[] {
  const { mode, task, tag } = run.subject;
  return overruledIn(run).map((overruling) => ({
    ...overruling,
    id: run.id,
    trial: run.trial,
    round: run.round,
    mode,
    task,
    tag,
  }));
}

function repairData({ score, counts, repairs, costUsd }: Repaired): RepairData {
  return { ...score, outcomes: counts, repairs: repairs.length, costUsd };
}

function taskData(task: string, row: Row): TaskData {
  const { score, runs, seconds, costUsd } = taskFigures(row, task);
  return { task, ...score, runs: runs.length, seconds, costUsd };
}

function partData({ task, placings }: Part, row: Row): PartData {
  const placing = placings.find((entry) => entry.row === row);
  if (!placing) return { task, result: 'not played' };
  const { seconds, tokens, costUsd, tournament, evidence } = placing.run;
  const { ejected, noSource } = tournament ?? {};
  return { task, result: placing.result, rank: placing.rank, evidence, seconds, tokens, costUsd, ejected, noSource };
}
