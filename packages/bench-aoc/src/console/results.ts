import { formatCost, formatSeconds } from '@benchpipe/io';
import { evidenceOf } from '../state/records.ts';
import { type AnswerStatus, answerStatusOf, type Part, type Play, playOf, ranked, type State } from '../state/state.ts';
import { taskName } from '../tasks.ts';
import { columns, formatCount, totalTokens, usageCells } from './columns.ts';

const MARKS: Record<AnswerStatus, string> = { correct: '', 'wrong answer': '✗', 'no answer': '✗ none', error: 'error' };
const NOT_PLAYED = '-';
const LEGEND = `✗: wrong answer. ✗ none: no answer. ${NOT_PLAYED}: not played. The total time is that of the parts solved.`;

export function formatRanking(part: Part): string {
  const rows = ranked(part).map((play, index) => {
    const answerStatus = answerStatusOf(play, part);
    const passed = answerStatus === 'correct' && play.answer;
    const result = passed ? formatSeconds(passed.seconds) : answerStatus;
    return [passed ? `${index + 1}.` : '', play.model, result, ...usageCells(play), evidenceOf(play, part)];
  });
  return `\n${[`${taskName(part)} ranking`, ...columns(rows)].join('\n')}\n\n`;
}

type Figure = (play: Play, part: Part) => number | undefined;

/** Time, tokens and cost by model and part. Most parts solved comes first, then least time. */
export function formatGrids(state: State): string {
  const parts = state.parts.filter(({ rightAnswer }) => rightAnswer !== undefined);
  if (parts.length === 0) return '';
  const figures = (model: string, figure: Figure): number[] =>
    parts.flatMap((part) =>
      part.plays.filter((play) => play.model === model).flatMap((play) => figure(play, part) ?? []),
    );
  const time: Figure = (play, part) => (answerStatusOf(play, part) === 'correct' ? play.answer?.seconds : undefined);
  const models = state.seats
    .map(({ model }) => ({ model, times: figures(model, time) }))
    .sort((a, b) => b.times.length - a.times.length || sum(a.times) - sum(b.times))
    .map(({ model }) => model);

  const grid = (title: string, figure: Figure, format: (value: number) => string): string => {
    const cell = (part: Part, model: string): string => {
      const play = playOf(part, model);
      if (!play) return NOT_PLAYED;
      const [value, mark] = [figure(play, part), MARKS[answerStatusOf(play, part)]];
      return value === undefined ? mark || '✓' : `${format(value)} ${mark}`.trim();
    };
    const rows = models.map((model) => {
      const all = figures(model, figure);
      return [model, ...parts.map((part) => cell(part, model)), all.length > 0 ? format(sum(all)) : NOT_PLAYED];
    });
    return [title, ...columns([['Model', ...parts.map(taskName), 'Total'], ...rows])].join('\n');
  };
  const grids = [
    grid('Time', time, formatSeconds),
    grid('Tokens', totalTokens, formatCount),
    grid('Cost', (play) => play.costUsd, formatCost),
  ];
  return `\n${[...grids, LEGEND].join('\n\n')}\n`;
}

function sum(values: number[]): number {
  return values.reduce((total, value) => total + value, 0);
}
