import { formatCost } from '@benchpipe/io';
import { distinct } from '../model/collections.ts';
import type { Row, Section } from '../model/report.ts';
import type { CostBasis, Run } from '../model/run.ts';
import { median } from '../model/statistics.ts';
import { PLAN_WORDS } from './card.ts';
import { titleColumn } from './leaderboard.ts';
import { type Cell, type Column, figureColumn, type Table, tableOf, timeColumn } from './table.ts';
import { COST_TITLES, formatNumber, formatScore, totalTokens } from './words.ts';

/** How the orchestrated runs went, apart from the model's other modes. Nothing when there were none. */
export function boardTables(section: Section, cost: CostBasis): Table[] {
  const rows = section.rows.filter(({ board }) => board);
  const columns: Column<Row>[] = [
    titleColumn,
    { title: 'Plan', optional: true, cell: (row) => ({ text: plansOf(row) }) },
    { title: 'Tasks complete', cell: completeCell },
    timeColumn(
      'Time to converge',
      ({ board }) => board?.convergeSeconds,
      (row) => boardRuns(row).some(({ slept }) => slept),
    ),
    figureColumn('Retries', ({ board }) => board?.retries, formatNumber),
    figureColumn('Quarantines', ({ board }) => board?.quarantines, formatNumber),
    figureColumn('Tokens', (row) => median(boardRuns(row).map((run) => totalTokens(run.tokens))), formatNumber),
    figureColumn(COST_TITLES[cost], (row) => median(boardRuns(row).map((run) => run.costUsd)), formatCost),
  ];
  return rows.length > 0 ? [tableOf('On the board', rows, columns, (row) => row)] : [];
}

function boardRuns({ runs }: Row): Run[] {
  return runs.filter(({ board, result }) => board && result.status !== 'error');
}

function plansOf(row: Row): string {
  return distinct(boardRuns(row).map(({ board }) => board?.plan && PLAN_WORDS[board.plan])).join(', ');
}

function completeCell({ board }: Row): Cell {
  const { complete = 0, tasks = 0 } = board ?? {};
  return {
    text: formatScore({ points: complete, max: tasks }),
    value: complete,
    tone: complete < tasks ? 'bad' : 'good',
  };
}
