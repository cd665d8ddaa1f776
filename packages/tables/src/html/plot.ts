import { formatCost } from '@benchpipe/io';
import { ticks } from 'd3-array';
import { type Markup, markup } from '../formats/markup.ts';
import type { Points } from '../model/figures.ts';
import type { Row, Section } from '../model/report.ts';
import type { CostBasis } from '../model/run.ts';
import { COST_TITLES, counted, formatNumber, formatScore, overruledMark } from '../tables/words.ts';
import { type Band, DOT_RADIUS, type Dot, LINE_HEIGHT, layOut, type Placed } from './plot-layout.ts';

interface Entry {
  name: string;
  cost: number;
  score: Points;
  /** Some of its runs have no score, so it rests on less than it should. */
  isPartial: boolean;
}

interface Sheet {
  name: string;
  width: number;
  xTitle: string;
  yTitle: string;
}

const MARGIN = { top: 44, right: 4, bottom: 44, left: 36 };
/** The room at the left for what was free, which a logarithmic scale cannot hold. */
const FREE_BAND = 56;
/** From no points to all, where nothing is crowded. */
const SCALE_HEIGHT = 220;

/** Cost against result. It is drawn twice, because names placed for a desk would collide on a phone. */
export function costPlot({ rows, kind }: Section, basis: CostBasis): Markup | undefined {
  const entries = rows.flatMap((row) => entryOf(row, kind) ?? []);
  if (entries.length === 0) return undefined;
  const left = rows.length - entries.length;
  const yTitle = { checks: 'Checks passed', rubric: 'Rubric points', tournament: 'Parts solved' }[kind];
  const xTitle = `${COST_TITLES[basis]}${kind === 'checks' ? ' of a run' : ''}, logarithmic`;
  const caption = [
    'Higher and further left is better, and dots in one shaded band have the same result.',
    'Filled dots are models that nothing cheaper matches.',
    entries.some(({ isPartial }) => isPartial) && 'A dashed dot rests on only some of its runs, and is never filled.',
    left > 0 && `Not shown, for want of a cost or a score: ${counted(left, 'row')}.`,
  ];
  return markup`<figure class="panel plot"><figcaption><h3>Cost against result</h3>
<p>${caption.filter(Boolean).join(' ')}</p></figcaption>
${drawing(entries, { name: 'broad', width: 1040, xTitle, yTitle })}
${drawing(entries, { name: 'narrow', width: 330, xTitle, yTitle })}</figure>`;
}

function entryOf({ title, costUsd, score, runs }: Row, kind: Section['kind']): Entry | undefined {
  if (!score || costUsd === undefined) return undefined;
  const scored = runs.filter(({ result }) => result.score).length;
  // A tournament's points are a sum, which a part that was not played cannot flatter.
  const isPartial = kind !== 'tournament' && scored < runs.length;
  const caveats = [
    isPartial && `${scored} of ${runs.length} runs`,
    score.unknown > 0 && `${formatNumber(Math.max(score.unknown, 0.01))} unknown`,
  ].filter(Boolean);
  const name = `${title}${overruledMark(runs)}${caveats.length > 0 ? ` (${caveats.join(', ')})` : ''}`;
  return { name, cost: costUsd, score, isPartial };
}

function drawing(entries: Entry[], { name, width, xTitle, yTitle }: Sheet): Markup {
  const right = width - MARGIN.right;
  const { x, marks } = costScale(entries, right);
  const max = entries.reduce((most, { score }) => Math.max(most, score.max), 0) || 1;
  const dots = entries.map((entry) => ({ ...entry, x: x(entry.cost), points: entry.score.points }));
  const levels = ticks(0, max, Math.min(5, Math.ceil(max)));
  const frame = { left: MARGIN.left + 2, right, top: MARGIN.top, perPoint: SCALE_HEIGHT / max };
  const { placed, bands } = layOut(dots, levels, frame);
  const bottom = bands.at(-1)?.bottom ?? MARGIN.top;
  const best = new Set(frontier(dots.filter(({ isPartial }) => !isPartial)));
  const taken = new Set(dots.map(({ points }) => points));
  const costMark = (cost: number, y: number): Markup =>
    markup`<text class="tick" x="${x(cost)}" y="${y}" text-anchor="middle">${tickLabel(cost)}</text>`;
  return markup`<svg class="${name}" viewBox="0 0 ${width} ${bottom + MARGIN.bottom}" role="img" aria-label="${yTitle} against cost">
${bands.map((band) => bandMarkup(band, right, taken.has(band.points)))}
${marks.map((cost) => markup`<path class="grid faint" d="M${x(cost)} ${MARGIN.top}V${bottom}"/>${costMark(cost, MARGIN.top - 8)}${costMark(cost, bottom + 16)}`)}
<text class="tick" x="0" y="12">${yTitle}</text><text class="tick" x="${right}" y="${bottom + MARGIN.bottom - 4}" text-anchor="end">${xTitle}</text>
${placed.map((one) => dotMarkup(one, best.has(one.dot)))}
</svg>`;
}

function bandMarkup(band: Band, right: number, hasDots: boolean): Markup {
  const { points, top, bottom } = band;
  const shape = hasDots
    ? markup`<rect class="band" x="${MARGIN.left}" y="${top + 1}" width="${right - MARGIN.left}" height="${bottom - top - 2}" rx="4"/>`
    : markup`<path class="grid" d="M${MARGIN.left} ${middleOf(band)}H${right}"/>`;
  return markup`${shape}<text class="tick" x="${MARGIN.left - 6}" y="${middleOf(band) + 4}" text-anchor="end">${formatNumber(points)}</text>`;
}

function dotMarkup({ dot, y, label }: Placed<Entry & Dot>, isBest: boolean): Markup {
  const isRight = label.left > dot.x;
  const lines = label.lines.map(
    (line, at) =>
      markup`<tspan x="${isRight ? label.left : label.right}" y="${y + 4 + (at - (label.lines.length - 1) / 2) * LINE_HEIGHT}">${line}</tspan>`,
  );
  const look = isBest ? 'best' : dot.isPartial && 'partial';
  return markup`<g><title>${dot.name}: ${formatScore(dot.score)}, ${formatCost(dot.cost)}</title><text class="label" text-anchor="${isRight ? 'start' : 'end'}">${lines}</text><circle class="${look}" cx="${dot.x}" cy="${y}" r="${DOT_RADIUS}"/></g>`;
}

function middleOf({ top, bottom }: Band): number {
  return (top + bottom) / 2;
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
