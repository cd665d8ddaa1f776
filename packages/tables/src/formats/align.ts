import stringWidth from 'string-width';
import type { Heading } from '../tables/table.ts';

/** Pads each text to its column's width as a terminal shows it. Numbers go to the right. */
export function aligned(columns: Heading[], lines: string[][]): string[][] {
  const widths = columns.map((_, at) =>
    lines.reduce((widest, texts) => Math.max(widest, stringWidth(texts[at] ?? '')), 0),
  );
  return lines.map((texts) =>
    texts.map((text, at) => {
      const padding = ' '.repeat((widths[at] ?? 0) - stringWidth(text));
      return columns[at]?.numeric ? padding + text : text + padding;
    }),
  );
}
