import { formatCost, formatSeconds } from '@benchpipe/io';
import { type Part, type PartResult, type Placing, partResult, partsOf } from '../model/parts.ts';
import type { Row, Section } from '../model/report.ts';
import { type CostBasis, overruledIn, type Run } from '../model/run.ts';
import { sum } from '../model/statistics.ts';
import { footnotes } from './footnotes.ts';
import { modelColumn, setupColumn, titleColumn } from './leaderboard.ts';
import { rankColumns } from './rank-columns.ts';
import { type Cell, type Column, figure, figureColumn, type Table, tableOf, timeCell, timeColumn } from './table.ts';
import { ABSENT, COST_TITLES, formatNumber, formatScore, overruledMark, totalTokens } from './words.ts';

const LOOKS: Record<PartResult, { mark: string; tone: Cell['tone'] }> = {
  correct: { mark: '', tone: 'good' },
  'wrong answer': { mark: '✗', tone: 'bad' },
  'no answer': { mark: '✗ none', tone: 'bad' },
  unknown: { mark: '?', tone: 'doubt' },
  error: { mark: 'error', tone: 'doubt' },
};
const LEGEND = `✗: wrong answer. ✗ none: no answer. ${ABSENT}: not played. The total time is that of the parts solved.`;

/** The standings and the grids of time, tokens and cost, then a ranking for each part. */
export function tournamentTables(section: Section, cost: CostBasis): { main: Table[]; parts: Table[] } {
  const { rows, title } = section;
  const parts = partsOf(section);
  const standings: Column<Row>[] = [
    ...rankColumns(section),
    modelColumn,
    {
      title: 'Solved',
      role: 'score',
      cell: ({ score, runs }) =>
        score
          ? { text: formatScore(score) + overruledMark(runs), value: score.points }
          : { text: 'error', tone: 'quiet' },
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
  const gridIfKnown: (...given: Parameters<typeof grid>) => Table[] = (heading, read, format) =>
    rows.some(({ runs }) => runs.some((run) => read(run) !== undefined)) ? [grid(heading, read, format)] : [];
  return {
    main: [
      { ...tableOf(title, rows, standings, (row) => row), notes: [...namingNote(parts), ...footnotes(section, cost)] },
      { ...time, notes: [LEGEND] },
      ...gridIfKnown('Tokens', (run) => totalTokens(run.tokens), formatNumber),
      ...gridIfKnown(COST_TITLES[cost], (run) => run.costUsd, formatCost),
    ],
    parts: parts.map(partRanking),
  };
}

function ejection(runs: Run[]): Cell {
  const run = runs.findLast(({ tournament }) => tournament?.ejected);
  if (!run) return { text: 'no', tone: 'quiet' };
  const { task } = run.subject;
  return { text: `after ${task}: ${run.evidence || partResult(run)}`, tone: 'bad', explainedBy: task };
}

function namingNote(parts: Part[]): string[] {
  // One whose two numbers differ shows which is which.
  const { task = '' } = parts.find((part) => !/^D(\d+)P\1$/.test(part.task)) ?? parts[0] ?? {};
  const words = partInWords(task);
  return words ? [`${task} is ${words}.`] : [];
}

/** `day 2, part 1` for `D2P1`. */
export function partInWords(task: string): string | undefined {
  const [, day, part] = /^D(\d+)P(\d+)$/.exec(task) ?? [];
  return day && `day ${day}, part ${part}`;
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
    { title: 'Result', cell: ({ result, run }) => ({ text: result + overruledMark([run]), tone: LOOKS[result].tone }) },
    timeColumn(
      'Time',
      ({ run, result }) => (result === 'correct' ? run.seconds : undefined),
      ({ run }) => run.slept,
    ),
    { title: 'Evidence', optional: true, cell: evidenceCell },
    { title: 'Notes', optional: true, cell: ({ run }) => ({ text: partRemarks(run), tone: 'quiet' }) },
  ];
  return tableOf(task, placings, columns, ({ row }) => row);
}

/** Of a right answer there is nothing to add, unless the script thought otherwise. */
function evidenceCell({ run, result }: Placing): Cell {
  const isPlain = result === 'correct' && overruledIn(run).length === 0;
  return { text: isPlain ? '' : (run.evidence ?? ''), tone: 'quiet' };
}

export function partRemarks({ result: { status }, tournament }: Run): string {
  const stopped = (status === 'timeout' || status === 'cost-stop') && status;
  return [stopped, tournament?.noSource && 'left no source file', tournament?.ejected && 'ejected']
    .filter(Boolean)
    .join(', ');
}
