import type { Row, Section } from '../model/report.ts';
import { taskFigures } from '../model/tasks.ts';
import { scoreCell, titleColumn } from './leaderboard.ts';
import { type Column, type Table, tableOf } from './table.ts';

/** The grid of models by tasks, where a section has several. */
export function taskTables({ rows, tasks = [] }: Section): Table[] {
  if (tasks.length < 2) return [];
  return [tableOf('Task by task', rows, [titleColumn, ...tasks.map(taskColumn)], (row) => row)];
}

function taskColumn(task: string): Column<Row> {
  return {
    title: task,
    cell(row) {
      const figures = taskFigures(row, task);
      return figures.runs.length > 0 ? scoreCell(figures) : { text: 'not run', tone: 'quiet' };
    },
  };
}
