import { RUBRIC_ROWS } from '@benchpipe/suites/points';
import { type Markup, markup } from '../formats/markup.ts';
import type { Row, Section } from '../model/report.ts';
import type { CostBasis } from '../model/run.ts';
import { tablesOf } from '../tables/index.ts';
import type { Table } from '../tables/table.ts';
import { partInWords } from '../tables/tournament.ts';
import { rubricAnchor } from './method.ts';
import { costPlot } from './plot.ts';
import { tableMarkup } from './table.ts';

/** A section's tables and its chart. `prefix` begins the ids of its parts. */
export function results(section: Section, cost: CostBasis, cards: Map<Row, string>, prefix: string): Markup {
  const { main, parts } = tablesOf(section, cost);
  const [ranking, ...grids] = main;
  const partAnchor = (at: number): string => `${prefix}-part-${at + 1}`;
  const anchors = new Map<Row | string, string>(cards);
  for (const row of RUBRIC_ROWS) anchors.set(row, rubricAnchor(row));
  for (const [at, { title }] of parts.entries()) anchors.set(title, partAnchor(at));
  return markup`
${ranking && tableMarkup(ranking, anchors)}
${grids.map((grid) => markup`<h3>${grid.title}</h3>${tableMarkup(grid)}`)}
${costPlot(section, cost)}
${parts.length > 0 && markup`<h3>Part by part</h3><div class="parts">${parts.map((part, at) => partMarkup(part, partAnchor(at)))}</div>`}
`;
}

function partMarkup(part: Table, anchor: string): Markup {
  const title = [part.title, partInWords(part.title)].filter(Boolean).join(': ');
  return markup`<div id="${anchor}"><h4>${title}</h4>${tableMarkup(part)}</div>`;
}
