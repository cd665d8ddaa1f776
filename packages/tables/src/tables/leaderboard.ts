import { formatCost } from '@benchpipe/io';
import { outcomeOf, ROW_MAX, RUBRIC_ROWS, RUBRIC_TITLES, type RubricRow } from '@benchpipe/suites/points';
import { distinct, groupBy, present } from '../model/collections.ts';
import { describeTally, tallyChecks } from '../model/measures.ts';
import type { Row, Section } from '../model/report.ts';
import type { CostBasis } from '../model/run.ts';
import { footnotes } from './footnotes.ts';
import { rankColumns } from './rank-columns.ts';
import { type Cell, type Column, figureColumn, type Table, tableOf, timeColumn } from './table.ts';
import {
  ABSENT,
  COST_TITLES,
  counted,
  formatNumber,
  formatPercent,
  formatScore,
  OVERRIDDEN,
  overruledMark,
} from './words.ts';

const TONES = { pass: 'good', fail: 'bad', undecided: 'doubt' } as const;

export const modelColumn: Column<Row> = { title: 'Model', role: 'model', cell: ({ name }) => ({ text: name }) };
/** For tables that have no Setup column. */
export const titleColumn: Column<Row> = { ...modelColumn, cell: ({ title }) => ({ text: title }) };
export const setupColumn: Column<Row> = {
  title: 'Setup',
  optional: true,
  cell: ({ setup }) => ({ text: setup, tone: 'quiet' }),
};

export function leaderboard(section: Section, cost: CostBasis): Table {
  const { kind, rows, suite } = section;
  const repeated =
    kind === 'checks' &&
    rows.some(({ runs }) => runs.length > distinct(runs.map(({ subject }) => subject.task ?? '')).length);
  const columns: Column<Row>[] = [
    ...rankColumns(section),
    modelColumn,
    { title: kind === 'rubric' ? 'Total' : 'Checks', role: 'score', cell: scoreCell },
    { title: 'After repair', optional: true, cell: ({ repaired }) => (repaired ? scoreCell(repaired) : { text: '' }) },
    ...(kind === 'rubric' ? RUBRIC_ROWS.map(rubricColumn) : []),
    ...(repeated ? [{ title: 'Pass rate (95% interval)', role: 'rate' as const, cell: passRateCell }] : []),
    ...(suite?.columns ?? []).map(({ title, metric, check }) =>
      check === undefined
        ? metricColumn(title, metric ?? '', section)
        : { title, cell: (row: Row) => checkCell(row, check) },
    ),
    timeColumn(
      'Time',
      (row) => row.seconds,
      (row) => row.timeNotComparable,
    ),
    figureColumn(COST_TITLES[cost], (row) => row.costUsd, formatCost),
    ...(repeated
      ? [optional(figureColumn(`${COST_TITLES[cost]} per pass`, (row) => row.costPerPassUsd, formatCost))]
      : []),
    optional(figureColumn(`Repair ${COST_TITLES[cost].toLowerCase()}`, (row) => row.repaired?.costUsd, formatCost)),
    setupColumn,
    { title: 'Notes', optional: true, cell: (row) => ({ text: mishaps(row, section), tone: 'quiet' }) },
  ];
  return { ...tableOf(section.title, rows, columns, (row) => row), notes: footnotes(section, cost) };
}

function optional(column: Column<Row>): Column<Row> {
  return { ...column, optional: true };
}

export function scoreCell({ score, counts, runs }: Pick<Row, 'score' | 'counts' | 'runs'>): Cell {
  if (!score) return { text: counts.error > 0 ? 'error' : 'not verified', tone: 'quiet' };
  return { text: formatScore(score) + overruledMark(runs), value: score.points, tone: TONES[outcomeOf(score)] };
}

/** Over trials the heading says median and the range follows, or "Coins at most" would be below what a trial reached. */
function metricColumn(title: string, metric: string, { rows, tasks }: Section): Column<Row> {
  const readings = ({ runs }: Row): number[] =>
    present(runs.map(({ metrics, result }) => (result.status === 'error' ? undefined : metrics?.[metric]))).sort(
      (a, b) => a - b,
    );
  const column = figureColumn<Row>(title, (row) => row.metrics.get(metric), formatNumber);
  if (tasks || rows.every((row) => readings(row).length < 2)) return column;
  return {
    ...column,
    title: `${title}, median (range)`,
    cell(row) {
      const [cell, all] = [column.cell(row), readings(row)];
      const [least = 0, most = 0] = [all[0], all.at(-1)];
      return least < most ? { ...cell, text: `${cell.text} (${formatNumber(least)}–${formatNumber(most)})` } : cell;
    },
  };
}

function passRateCell({ passRate, counts }: Row): Cell {
  if (!passRate) return { text: ABSENT, tone: 'quiet' };
  const { rate, low, high } = passRate;
  const interval = `${formatPercent(low).slice(0, -1)}–${formatPercent(high)}`;
  return { text: `${counts.pass}/${counts.pass + counts.fail}, ${formatPercent(rate)} (${interval})`, value: rate };
}

function rubricColumn(name: RubricRow): Column<Row> {
  return {
    title: RUBRIC_TITLES[name],
    cell({ rubric }) {
      const rowPoints = rubric?.[name];
      if (!rowPoints) return { text: ABSENT, tone: 'quiet' };
      const score = { ...rowPoints, max: ROW_MAX };
      const text = formatScore(score) + (rowPoints.overridden ? OVERRIDDEN : '');
      return { text, value: score.points, tone: TONES[outcomeOf(score)], explainedBy: name };
    },
  };
}

/** Like the rubric, it looks at the orchestrated run only when there is no other. */
function checkCell({ runs }: Row, id: string): Cell {
  const unaided = runs.filter(({ subject }) => subject.mode !== 'orchestrate');
  const tally = tallyChecks(unaided).get(id) ?? tallyChecks(runs).get(id);
  if (!tally) return { text: ABSENT, tone: 'quiet' };
  const seen = tally.pass + tally.fail;
  const text = describeTally(tally) + overruledMark(runs, id);
  if (seen === 0) return { text, tone: 'doubt' };
  return { text, value: tally.pass / seen, tone: tally.fail > 0 ? 'bad' : 'good' };
}

/** The runs that did not simply pass or fail their checks. */
function mishaps({ runs, score }: Row, { kind }: Section): string {
  if (runs.length === 1 && !score) return '';
  const byMishap = groupBy(runs, ({ result: { status, outcome }, subject }) => {
    if (outcome === 'undecided' && (kind === 'rubric' || runs.length === 1)) return '';
    const word = { error: 'error', unverified: 'not verified', undecided: 'undecided', pass: '', fail: '' }[outcome];
    const mishap = word || (status === 'ok' ? '' : status);
    return mishap && kind === 'rubric' ? `${subject.mode} ${mishap}` : mishap;
  });
  byMishap.delete('');
  return [...byMishap]
    .map(([mishap, { length }]) =>
      runs.length === 1 ? mishap : counted(length, mishap, mishap.replace(/error$/, 'errors')),
    )
    .join(', ');
}
