import { plain } from '@benchpipe/io';
import type { Attempt, Overruling, Score, Tokens } from '@benchpipe/records';
import type { Row } from '../model/report.ts';
import { overruledIn, type Run } from '../model/run.ts';
import { sum } from '../model/statistics.ts';

export const ABSENT = '–';
/** After a time that cannot be compared. */
export const SLEPT = '†';
/** After a result in which a person had a hand. */
export const OVERRIDDEN = '*';
export const COST_TITLES = { billed: 'Cost', list: 'List cost' };

export const STATUS_WORDS: Record<Attempt['status'], string> = {
  ok: 'It answered',
  'no-artifact': 'It gave nothing to check',
  truncated: 'The answer was cut off at its output limit',
  'cost-stop': 'It was stopped at the cost limit',
  timeout: 'It ran out of time',
  error: "The run could not be carried out, which is not the model's doing",
};

const ordinary = new Intl.NumberFormat('en', { maximumFractionDigits: 2 });
const vast = new Intl.NumberFormat('en', { notation: 'scientific', maximumFractionDigits: 2 });

/** `1,204.5`. Idle games reach balances that would fill a line. */
export function formatNumber(value: number): string {
  return (Math.abs(value) < 1e15 ? ordinary : vast).format(value);
}

/** `3 of 5, 2 unknown`. A score short of the maximum is never rounded up to it. */
export function formatScore({ points, max, unknown = 0 }: Score): string {
  const shown = points < max && max - points < 0.005 ? max - 0.01 : points;
  const doubt = unknown > 0 ? `, ${formatNumber(Math.max(unknown, 0.01))} unknown` : '';
  return `${formatNumber(shown)} of ${formatNumber(max)}${doubt}`;
}

/** `2`, or `1–3` where unknowns could lift the row. */
export function formatRank({ rank, bestRank }: Pick<Row, 'rank' | 'bestRank'>): string {
  return rank === undefined ? ABSENT : bestRank ? `${bestRank}–${rank}` : String(rank);
}

export function describeMissing(count: number): string {
  return `${counted(count, 'run')} that bench-prompt asked for ${count === 1 ? 'is' : 'are'} missing`;
}

/** Only all is 100%, and only none is 0%. */
export function formatPercent(share: number): string {
  return `${share > 0 && share < 1 ? Math.min(99, Math.max(1, Math.round(share * 100))) : share * 100}%`;
}

/** Like `plain`, but line breaks and tabs are kept. */
export function plainLines(text: string): string {
  return text.replaceAll('\r\n', '\n').replace(/[^\n\t]+/g, plain);
}

export function counted(count: number, noun: string, plural = `${noun}s`): string {
  return `${formatNumber(count)} ${count === 1 ? noun : plural}`;
}

/** Thinking is part of the output already. */
export function totalTokens(tokens?: Tokens): number | undefined {
  return sum([tokens?.input, tokens?.output]);
}

/** The mark for a result that rests on these runs, if a person overruled any check of theirs, or the one named. */
export function overruledMark(runs: Run[], id?: string): string {
  return runs.flatMap(overruledIn).some(({ check }) => id === undefined || check === id) ? OVERRIDDEN : '';
}

export function describeOverruling({ status, was, reason }: Overruling): string {
  return `set to ${status} by a person, where the script said ${was}: “${reason}”`;
}

/** `5 of 5`, `0 of 5, truncated`, `error`, `not verified`. */
export function describeResult(run: Run): string {
  const { result } = run;
  if (!result.score) return result.outcome === 'error' ? 'error' : 'not verified';
  return formatScore(result.score) + overruledMark([run]) + (result.status === 'ok' ? '' : `, ${result.status}`);
}
