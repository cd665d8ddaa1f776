import { plain } from '@benchpipe/io';
import { roundsOf } from '../model/repairs.ts';
import type { Report, Row, Section } from '../model/report.ts';
import { cardOf } from '../tables/card.ts';
import { checkLine } from '../tables/check-line.ts';
import { changesTable, tablesOf } from '../tables/index.ts';
import type { Table } from '../tables/table.ts';
import { plainLines } from '../tables/words.ts';
import { aligned } from './align.ts';

export function* render(report: Report): Generator<string> {
  let gap = '';
  for (const block of blocksOf(report)) {
    if (!block?.trim()) continue;
    yield `${gap}${plainLines(block.trim())}\n`;
    gap = '\n';
  }
}

/** The author's notes are markdown already. All else is escaped. */
function* blocksOf(report: Report): Generator<string | undefined> {
  const { sections, cost, notes, changes } = report;
  yield notes.title && `# ${escaped(notes.title)}`;
  yield notes.byline && escaped(notes.byline);
  yield notes.intro;
  for (const section of sections) {
    const { main, parts } = tablesOf(section, cost);
    for (const [at, table] of [...main, ...parts].entries()) yield* tableBlocks(table, at === 0 ? '##' : '###');
  }
  if (changes) yield* tableBlocks(changesTable(changes, sections), '##');
  yield notes.commentary;
  const remarks = new Map(Object.entries(notes.models ?? {}));
  for (const section of sections) {
    // A tournament's runs are all in its grids.
    const rows = section.rows.filter((row) => section.kind !== 'tournament' || remarks.has(row.subject.model));
    if (rows.length > 0) yield `## ${escaped(section.title)}, model by model`;
    for (const row of rows) {
      yield `### ${escaped(row.title)}`;
      yield remarks.get(row.subject.model);
      if (section.kind !== 'tournament') yield* cardBlocks(row, section, report);
    }
  }
}

function* tableBlocks({ title, columns, lines, notes }: Table, level: string): Generator<string> {
  yield `${level} ${escaped(title)}`;
  const [head = [], rule = [], ...body] = aligned(columns, [
    columns.map(({ title, role }) => (role === 'rank' ? title : escaped(title))),
    columns.map(() => '---'),
    ...lines.map(({ cells }) => cells.map(({ text }) => escaped(text))),
  ]);
  const dashes = rule.map(({ length }, at) => '-'.repeat(length - 1) + (columns[at]?.numeric ? ':' : '-'));
  if (body.length > 0) yield [head, dashes, ...body].map((texts) => `| ${texts.join(' | ')} |`).join('\n');
  yield* notes.map(paragraph);
}

function* cardBlocks(row: Row, section: Section, { cost }: Report): Generator<string> {
  for (const run of row.runs.flatMap(roundsOf)) {
    const { which, result, afterRepair, sentence, facts, checks } = cardOf(run, row, section, cost);
    const then = afterRepair ? `, and ${afterRepair} after repair` : '';
    yield `**${escaped([which, result].filter(Boolean).join(': ') + then)}.** ${escaped(sentence)}`;
    yield paragraph(facts.map(([name, value]) => `${name}: ${value}`).join(' · '));
    yield checks
      .map((check) => {
        const { mark, tags, text } = checkLine(check);
        return `- ${mark} ${escaped(check.id)}${tags.length > 0 ? ` (${tags.join(', ')})` : ''}: ${escaped(text)}`.trimEnd();
      })
      .join('\n');
  }
}

/** At the start of a line, more characters have a meaning. */
function paragraph(text: string): string {
  return escaped(text.trim())
    .replace(/^[-+=]/, '\\$&')
    .replace(/^(\d+)([.)])/, '$1\\$2');
}

/** Inline text that stays text: no tag, link, image, emphasis, cell border or bare address that would become a link. */
function escaped(text: string): string {
  return plain(text)
    .replace(/[\\`*[\]|~]|(?<![\p{L}\d])_|_(?![\p{L}\d])|(?<!\S)#|#$|:(?=\/\/)|(?<=www)\.|@/giu, '\\$&')
    .replace(/&(?=#?\w+;)/g, '&amp;')
    .replaceAll('<', '&lt;')
    .replaceAll('>', '&gt;');
}
