import { styleText } from 'node:util';
import { plain } from '@benchpipe/io';
import type { Report } from '../model/report.ts';
import { changesTable, tablesOf } from '../tables/index.ts';
import type { Table } from '../tables/table.ts';
import { plainLines } from '../tables/words.ts';
import { aligned } from './align.ts';

type Paint = typeof inColour;

const COLOURS = { good: 'green', bad: 'red', doubt: 'yellow', quiet: 'dim' } as const;

export function* render({ sections, cost, notes, changes, colour }: Report): Generator<string> {
  const paint: Paint = colour ? inColour : (_, text) => text;
  const tables = sections.flatMap((section) => {
    const { main, parts } = tablesOf(section, cost);
    return [...main, ...parts].map((table) => draw(table, paint));
  });
  const remarks = Object.entries(notes.models ?? {}).map(([model, remark]) => `${plain(model)}: ${remark}`);
  const blocks = [
    ...[notes.title, notes.byline, notes.intro].map(prose),
    ...tables,
    changes && draw(changesTable(changes, sections), paint),
    ...[notes.commentary, ...remarks].map(prose),
  ];
  for (const [at, block] of blocks.filter(Boolean).entries()) yield `${at > 0 ? '\n' : ''}${block}\n`;
}

function prose(text = ''): string {
  return plainLines(text.trim());
}

function draw({ title, columns, lines, notes }: Table, paint: Paint): string {
  const [head = [], ...body] = aligned(columns, [
    columns.map((column) => plain(column.title)),
    ...lines.map(({ cells }) => cells.map(({ text }) => plain(text))),
  ]);
  const coloured = body.map((texts, line) =>
    texts.map((text, at) => {
      const tone = lines[line]?.cells[at]?.tone;
      return tone ? paint(COLOURS[tone], text) : text;
    }),
  );
  const grid = lines.length > 0 ? [head.map((text) => paint('bold', text)), ...coloured] : [];
  const blocks = [
    [paint('bold', plain(title))],
    grid.map((texts) => texts.join('  ').trimEnd()),
    notes.map((note) => paint('dim', plain(note))),
  ];
  return blocks
    .filter((block) => block.length > 0)
    .map((block) => block.join('\n'))
    .join('\n\n');
}

/** Padding stays outside the colour, where it can be trimmed. */
function inColour(style: Parameters<typeof styleText>[0], text: string): string {
  return text.replace(/\S(.*\S)?/, (words) => styleText(style, words));
}
