import { formatCost } from '@benchpipe/io';
import { ticks } from 'd3-array';
import { type Markup, markup } from '../formats/markup.ts';
import type { Points } from '../model/figures.ts';
import type { Section } from '../model/report.ts';
import type { CostBasis } from '../model/run.ts';
import { COST_TITLES, counted, formatNumber, formatScore } from '../tables/words.ts';
import { placeLabels } from './labels.ts';

interface Entry {
  title: string;
  cost: number;
  score: Points;
}

const MARGIN = { top: 34, right: 20, bottom: 44, left: 34 };
/** The room at the left for what was free, which a logarithmic scale cannot hold. */
const FREE_BAND = 64;

/** Cost against result. It is drawn twice, because labels placed for a desk would collide on a phone. */
export function costPlot({ rows, kind }: Section, basis: CostBasis): Markup | undefined {
  const entries = rows.flatMap(({ title, costUsd, score }) =>
    score && costUsd !== undefined ? [{ title, cost: costUsd, score }] : [],
  );
  if (entries.length === 0) return undefined;
  const left = rows.length - entries.length;
  const yTitle = { checks: 'Checks passed', rubric: 'Rubric points', tournament: 'Parts solved' }[kind];
  const xTitle = `${COST_TITLES[basis]}${kind === 'checks' ? ' of a run' : ''}, logarithmic`;
  return markup`<figure class="panel plot"><figcaption><h3>Cost against result</h3>
<p>Higher and further left is better. Filled dots are models that nothing cheaper matches.${left > 0 && ` Not shown, for want of a cost or a score: ${counted(left, 'row')}.`}</p></figcaption>
${drawing(entries, { name: 'broad', width: 1040, height: 360, xTitle, yTitle })}
${drawing(entries, { name: 'narrow', width: 380, height: 380, xTitle, yTitle })}</figure>`;
}

function drawing(
  entries: Entry[],
  {
    name,
    width,
    height,
    xTitle,
    yTitle,
  }: { name: string; width: number; height: number; xTitle: string; yTitle: string },
): Markup {
  const [right, bottom] = [width - MARGIN.right, height - MARGIN.bottom];
  const { x, marks } = costScale(entries, right);
  const max = entries.reduce((most, { score }) => Math.max(most, score.max), 0) || 1;
  const y = (points: number): number => Math.round(bottom - 14 - ((bottom - MARGIN.top - 34) * points) / max);
  const dots = entries.map((entry) => ({ ...entry, x: x(entry.cost), y: y(entry.score.points) }));
  const best = frontier(dots);
  const labels = placeLabels(dots, { left: MARGIN.left + 2, top: MARGIN.top - 12, right: width, bottom });
  return markup`<svg class="${name}" viewBox="0 0 ${width} ${height}" role="img" aria-label="${yTitle} against cost">
${ticks(0, max, Math.min(5, Math.ceil(max))).map((level) => markup`<path class="grid" d="M${MARGIN.left} ${y(level)}H${right}"/><text class="tick" x="${MARGIN.left - 10}" y="${y(level) + 4}" text-anchor="end">${formatNumber(level)}</text>`)}
${marks.map((cost) => markup`<path class="grid faint" d="M${x(cost)} ${MARGIN.top}V${bottom}"/><text class="tick" x="${x(cost)}" y="${bottom + 16}" text-anchor="middle">${tickLabel(cost)}</text>`)}
<text class="tick" x="0" y="12">${yTitle}</text><text class="tick" x="${right}" y="${height - 4}" text-anchor="end">${xTitle}</text>
<path class="frontier" d="${best.map((dot, at) => (at === 0 ? `M${dot.x} ${dot.y}` : `H${dot.x}V${dot.y}`)).join('')}"/>
${dots.map(({ x, y: from, score }) => score.unknown > 0 && markup`<path class="doubt" d="M${x} ${from}V${y(score.points + score.unknown)}m-4 0h8"/>`)}
${labels.map(({ text, x, y, leader }) => markup`${leader && markup`<path class="leader" d="${leader}"/>`}<text class="label" x="${x}" y="${y}" text-anchor="middle">${text}</text>`)}
${dots.map((dot) => markup`<circle class="${best.includes(dot) ? 'best' : ''}" cx="${dot.x}" cy="${dot.y}" r="5.5"><title>${dot.title}: ${formatScore(dot.score)}, ${formatCost(dot.cost)}</title></circle>`)}
</svg>`;
}

/** The entries that no cheaper one matches and none at the same cost beats, cheapest first. */
function frontier<T extends Entry>(entries: T[]): T[] {
  const best: T[] = [];
  for (const entry of entries.toSorted((a, b) => a.cost - b.cost || b.score.points - a.score.points)) {
    const last = best.at(-1);
    const gain = last ? entry.score.points - last.score.points : 1;
    if (gain > 0 || (gain === 0 && entry.cost === last?.cost)) best.push(entry);
  }
  return best;
}

function tickLabel(cost: number): string {
  if (cost === 0) return 'free';
  return `$${cost >= 0.1 && cost < 1 ? cost.toFixed(2) : cost}`;
}

/** Whole powers of ten around the costs, with the steps between them where there is room. */
function costScale(entries: Entry[], right: number): { x(cost: number): number; marks: number[] } {
  const powers = entries.filter(({ cost }) => cost > 0).map(({ cost }) => Math.log10(cost));
  const free = powers.length < entries.length;
  const left = MARGIN.left + 20 + (free ? FREE_BAND : 0);
  const from = Math.floor(powers.reduce((a, b) => Math.min(a, b), powers[0] ?? -2));
  const to = Math.max(from + 1, Math.ceil(powers.reduce((a, b) => Math.max(a, b), from)));
  const decade = (right - 20 - left) / (to - from);
  const steps = decade > 150 ? [1, 2, 5] : [1];
  const marks = ticks(from, to, Math.min(to - from, (right - left) / 56))
    .flatMap((power) => steps.map((step) => Number(`${step}e${power}`)))
    .filter((cost) => cost <= Number(`1e${to}`));
  return {
    x: (cost) => Math.round(cost === 0 ? left - FREE_BAND : left + (Math.log10(cost) - from) * decade),
    marks: free ? [0, ...marks] : marks,
  };
}
