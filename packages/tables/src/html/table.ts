import { type Content, type Markup, markup } from '../formats/markup.ts';
import type { Points } from '../model/figures.ts';
import type { Row } from '../model/report.ts';
import type { Cell, Heading, Table } from '../tables/table.ts';
import { ABSENT } from '../tables/words.ts';

const MOST_SEGMENTS = 12;

/** Where in the page a row has its cards, and where that is found which explains a cell. */
export type Anchors = ReadonlyMap<Row | string | undefined, string>;

/** A sortable table with its notes. */
export function tableMarkup({ title, columns, lines, notes }: Table, anchors?: Anchors): Markup {
  // A page has no use for a column of figures that nobody has.
  const shown = columns.map(
    ({ numeric, role }, at) => !numeric || role !== undefined || lines.some(({ cells }) => cells[at]?.text !== ABSENT),
  );
  const head = columns.map(
    (column, at) =>
      shown[at] &&
      markup`<th scope="col" class="${classOf(column)}"><button type="button">${column.title}</button></th>`,
  );
  const longest = lines.reduce((most, { row }) => Math.max(most, row.score?.max ?? 0), 0);
  const body = lines.map(({ row, cells }) => {
    const content = columns.map((column, at) => {
      const cell = cells[at];
      if (!cell || !shown[at]) return false;
      const value = cell.value !== undefined && markup` data-value="${cell.value}"`;
      const anchor = anchors?.get(column.role === 'model' ? row : cell.explainedBy);
      return markup`<td class="${classOf(column)} ${cell.tone}"${value}>${anchor ? markup`<a href="#${anchor}">${cell.text}</a>` : dressed(cell, column, row, longest)}</td>`;
    });
    return markup`<tr>${content}</tr>\n`;
  });
  return markup`${lines.length > 0 && markup`<div class="panel scroll" role="region" aria-label="${title}" tabindex="0"><table class="sortable"><thead><tr>${head}</tr></thead><tbody>\n${body}</tbody></table></div>`}
${notes.length > 0 && markup`<ul class="notes">${notes.map((note) => markup`<li>${note}</li>`)}</ul>`}`;
}

export function percent(part: number, whole: number): string {
  return `${Number((whole > 0 ? (100 * part) / whole : 0).toFixed(2))}%`;
}

function classOf({ numeric, role }: Heading): string {
  return role ?? (numeric ? 'figure' : 'words');
}

function dressed({ text }: Cell, { role }: Heading, { score, passRate }: Row, longest: number): Content {
  if (role === 'model') return markup`<span>${text}</span>`;
  if (role === 'score' && score) return markup`<span>${text}</span>${meter(score, longest)}`;
  if (role !== 'rate' || !passRate) return text;
  const { low, high, rate } = passRate;
  return markup`<span>${text}</span><span class="interval" aria-hidden="true"><i style="left:${percent(low, 1)};width:${percent(high - low, 1)}"></i><b style="left:${percent(rate, 1)}"></b></span>`;
}

/** A point is as long in every row, so 9 of 10 is less than half of 20 of 20. */
function meter({ points, unknown, max }: Points, longest: number): Markup {
  const segments = Number.isInteger(max) && longest <= MOST_SEGMENTS ? Math.max(max, 1) : 1;
  return markup`<span class="meter" aria-hidden="true" style="--segments:${segments};--share:${(max / (longest || 1)).toFixed(3)}"><i style="width:${percent(points, max)}"></i><b style="width:${percent(unknown, max)}"></b></span>`;
}
