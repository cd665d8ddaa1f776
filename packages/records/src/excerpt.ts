import type { Excerpt } from './generated/record.ts';

const LINES_EACH_SIDE = 3;
const LONGEST_LINE = 200;

/** The lines round one, counted from 1. Undefined where the text has no such line. */
export function excerptOf(text: string, line: number): Excerpt | undefined {
  const all = text.split(/\r\n?|\n/);
  if (!Number.isInteger(line) || line < 1 || line > all.length) return undefined;
  const from = Math.max(1, line - LINES_EACH_SIDE);
  const lines = all.slice(from - 1, line + LINES_EACH_SIDE);
  return {
    line,
    from,
    lines: lines.map((one) => (one.length > LONGEST_LINE ? `${one.slice(0, LONGEST_LINE)}…` : one)),
  };
}
