import { formatCost, formatSeconds } from '@benchpipe/io';
import { type Part, type PartResult, type Placing, partsOf } from '../model/parts.ts';
import type { Row, Section } from '../model/report.ts';
import type { CostBasis, Run } from '../model/run.ts';
import { sum } from '../model/statistics.ts';
import { footnotes } from './footnotes.ts';
import { modelColumn, rankColumn, setupColumn, titleColumn } from './leaderboard.ts';
import { type Cell, type Column, figure, figureColumn, type Table, tableOf, timeCell, timeColumn } from './table.ts';
import { ABSENT, COST_TITLES, formatNumber, formatScore, totalTokens } from './words.ts';

const LOOKS: Record<PartResult, { mark: string; tone: Cell['tone'] }> = {
  correct: { mark: '', tone: 'good' },
  'wrong answer': { mark: '✗', tone: 'bad' },
  'no answer': { mark: '✗ none', tone: 'bad' },
  unknown: { mark: '?', tone: 'doubt' },
  error: { mark: 'error', tone: 'doubt' },
};
const LEGEND = `✗: wrong answer. ✗ none: no answer. ${ABSENT}: not played. The total time is that of the parts solved.`;

/** The standings and the three grids, then a ranking for each part. */
export function tournamentTables(section: Section, cost: CostBasis): { main: Table[]; parts: Table[] } {
  const { rows, title } = section;
  const parts = partsOf(section);
  const standings: Column<Row>[] = [
    rankColumn,
    modelColumn,
    {
      title: 'Solved',
      role: 'score',
      cell: ({ score }) =>
        score ? { text: formatScore(score), value: score.points } : { text: 'error', tone: 'quiet' },
    },
    { title: 'Ejected', cell: ({ runs }) => ejection(runs) },
    setupColumn,
  ];
  const grid = (heading: string, read: (run: Run) => number | undefined, format: (value: number) => string): Table => {
    const columns = [
      titleColumn,
      ...parts.map((part) => partColumn(part, read, format)),
      {
        title: 'Total',
        numeric: true,
        cell: (row: Row) =>
          timeCell(figure(sum(row.runs.map(read)), format), format === formatSeconds && row.timeNotComparable),
      },
    ];
    return tableOf(heading, rows, columns, (row) => row);
  };
  const time = grid('Time', (run) => (run.result.outcome === 'pass' ? run.seconds : undefined), formatSeconds);
  return {
    main: [
      { ...tableOf(title, rows, standings, (row) => row), notes: footnotes(section, cost) },
      { ...time, notes: [LEGEND] },
      grid('Tokens', (run) => totalTokens(run.tokens), formatNumber),
      grid(COST_TITLES[cost], (run) => run.costUsd, formatCost),
    ],
    parts: parts.map(partRanking),
  };
}

function ejection(runs: Run[]): Cell {
  const task = runs.findLast((run) => run.tournament?.ejected)?.subject.task;
  return task === undefined ? { text: 'no', tone: 'quiet' } : { text: `after ${task}`, tone: 'bad' };
}

function partColumn(
  part: Part,
  read: (run: Run) => number | undefined,
  format: (value: number) => string,
): Column<Row> {
  return {
    title: part.task,
    numeric: true,
    cell(row) {
      const placing = part.placings.find((entry) => entry.row === row);
      if (!placing) return figure(undefined, format);
      const value = read(placing.run);
      const { mark, tone } = LOOKS[placing.result];
      const cell = { text: value === undefined ? mark || '✓' : `${format(value)} ${mark}`.trim(), value, tone };
      return timeCell(cell, format === formatSeconds && placing.run.slept);
    },
  };
}

function partRanking({ task, placings }: Part): Table {
  const columns: Column<Placing>[] = [
    { ...figureColumn('#', ({ rank }) => rank, String), role: 'rank' },
    { title: 'Model', role: 'model', cell: ({ row }) => ({ text: row.title }) },
    { title: 'Result', cell: ({ result }) => ({ text: result, tone: LOOKS[result].tone }) },
    timeColumn(
      'Time',
      ({ run, result }) => (result === 'correct' ? run.seconds : undefined),
      ({ run }) => run.slept,
    ),
    { title: 'Notes', optional: true, cell: ({ run }) => ({ text: partRemarks(run), tone: 'quiet' }) },
  ];
  return tableOf(task, placings, columns, ({ row }) => row);
}

export function partRemarks({ result: { status }, tournament }: Run): string {
  const stopped = (status === 'timeout' || status === 'cost-stop') && status;
  return [stopped, tournament?.noSource && 'left no source file', tournament?.ejected && 'ejected']
    .filter(Boolean)
    .join(', ');
}
