import type { Usage } from '@benchpipe/agents';
import { formatCost, plain } from '@benchpipe/io';
import stringWidth from 'string-width';

/** Rows of cells as lines whose columns line up. */
export function columns(rows: string[][]): string[] {
  const cells = rows.map((row) => row.map(plain));
  const width = (at: number): number => Math.max(...cells.map((row) => stringWidth(row[at] ?? '')));
  const pad = (cell: string, at: number): string => cell + ' '.repeat(width(at) - stringWidth(cell));
  return cells.map((row) => `  ${row.map(pad).join('  ')}`.trimEnd());
}

export function totalTokens({ tokens }: Usage): number | undefined {
  return tokens && (tokens.input ?? 0) + (tokens.output ?? 0);
}

export function formatCount(count: number): string {
  return count.toLocaleString('en');
}

/** Tokens and cost, each empty where it is not known. */
export function usageCells(usage: Usage): string[] {
  const tokens = totalTokens(usage);
  return [tokens ? `${formatCount(tokens)} tokens` : '', usage.costUsd === undefined ? '' : formatCost(usage.costUsd)];
}
