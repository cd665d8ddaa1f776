import { readFileSync } from 'node:fs';
import { distPath, formatCost } from '@benchpipe/io';
import { Markup, markup } from '../formats/markup.ts';
import { distinct } from '../model/collections.ts';
import { afterRepair, roundsOf } from '../model/repairs.ts';
import type { Report, Row, Section } from '../model/report.ts';
import { sum } from '../model/statistics.ts';
import { changesTable } from '../tables/index.ts';
import { formatNumber } from '../tables/words.ts';
import { modelCards } from './cards.ts';
import { method } from './method.ts';
import { playDialog } from './play.ts';
import { prose } from './prose.ts';
import { results } from './results.ts';
import { tableMarkup } from './table.ts';

/**
 * A game's frame inherits this policy, which is what keeps it off the network; hence the inline scripts and eval.
 * With no frame source allowed, a game cannot navigate its own frame away either.
 */
const POLICY = [
  "default-src 'none'",
  "script-src 'unsafe-inline' 'unsafe-eval' data: blob:",
  "style-src 'unsafe-inline' data: blob:",
  ...['img', 'font', 'media', 'worker', 'connect'].map((kind) => `${kind}-src data: blob:`),
  "form-action 'none'",
].join('; ');

/** The whole report as one page that asks for nothing else. */
export function* render(report: Report): Generator<string> {
  for (const piece of pieces(report)) if (piece) yield `${piece.text}\n`;
}

function* pieces(report: Report): Generator<Markup | false | undefined> {
  const { sections, notes, changes, cost } = report;
  const title = notes.title || defaultTitle(sections);
  const built = (name: string): Markup => new Markup(readFileSync(distPath(name), 'utf8'));
  const carded = ({ kind }: Section, { subject }: Row): boolean =>
    kind !== 'tournament' || Object.hasOwn(notes.models ?? {}, subject.model);
  const withCards = sections.flatMap((section) => section.rows.filter((row) => carded(section, row)));
  const anchors = new Map(withCards.map((row, at) => [row, `model-${at + 1}`]));
  const headed = (section: Section, alone: string): string =>
    sections.length > 1 || section.kind === 'tournament' ? section.title : alone;

  yield markup`<!doctype html>
<html lang="en">
<head>
<meta charset="utf-8">
<meta http-equiv="Content-Security-Policy" content="${new Markup(POLICY)}">
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta name="color-scheme" content="light dark">
<meta name="generator" content="benchpipe">
<title>${title}</title>
<link rel="icon" href="data:,">
<style>${built('report.page.css')}</style>
</head>
<body>
${masthead(report, title, anchors.size > 0)}
<main id="results">`;
  for (const [at, section] of sections.entries()) {
    yield markup`<section><h2>${headed(section, 'Leaderboard')}</h2>${results(section, cost, anchors, `results-${at + 1}`)}</section>`;
  }
  yield changes &&
    markup`<section><h2>Against the baseline</h2>${tableMarkup(changesTable(changes, sections))}</section>`;
  yield Boolean(notes.commentary) && markup`<section class="prose">${prose(notes.commentary)}</section>`;
  yield markup`<div id="runs">`;
  for (const section of sections) {
    const rows = section.rows.filter((row) => anchors.has(row));
    if (rows.length === 0) continue;
    yield markup`<section><h2>${sections.length > 1 ? `${section.title}, model by model` : 'Model by model'}</h2>`;
    for (const row of rows) yield* modelCards(row, section, report, anchors.get(row));
    yield markup`</section>`;
  }
  yield markup`</div>${sections.length > 0 && method(sections)}</main>
<footer>Made with benchpipe. This page is one file, and makes no request.</footer>
${playDialog(report)}
<script>${built('report.page.js')}</script>
</body>
</html>`;
}

function defaultTitle(sections: Section[]): string {
  const suites = distinct(sections.map(({ suite, suiteName }) => suite?.title ?? suiteName));
  return (suites.length <= 2 && suites.join(' and ')) || 'Benchmark results';
}

function masthead({ sections, notes, cost }: Report, title: string, hasCards: boolean): Markup {
  const rows = sections.flatMap((section) => section.rows);
  const runs = distinct(rows.flatMap((row) => row.runs));
  const passed = runs.filter(({ result }) => result.outcome === 'pass').length;
  const paid = distinct(runs.flatMap(roundsOf));
  const spent = sum(paid.map((run) => run.costUsd));
  const partly = paid.some((run) => run.costUsd === undefined && run.result.status !== 'error');
  const figures = [
    ['Models', formatNumber(distinct(rows.map(({ name }) => name)).length)],
    ['Runs', formatNumber(runs.length)],
    ['Passed every check', formatNumber(passed)],
    [
      'After repair',
      paid.length > runs.length &&
        formatNumber(runs.filter((run) => afterRepair(run).result.outcome === 'pass').length),
    ],
    [
      partly ? 'Known cost' : cost === 'list' ? 'At list prices' : 'Cost in all',
      spent !== undefined && formatCost(spent),
    ],
  ].filter(([, value]) => value);
  const days = distinct(runs.map(({ detail }) => /^\d{4}-\d\d-\d\d/.exec(detail?.startedAt ?? '')?.[0])).sort();
  const period = distinct([days[0], days.at(-1)]).join(' to ');
  const descriptions = distinct(sections.map(({ suite }) => suite?.description));
  return markup`<header class="masthead">
<div class="topline"><span>Benchmark report${period && ` · ${period}`}</span>
${sections.length > 0 && markup`<nav><a href="#results">Results</a>${hasCards && markup`<a href="#runs">Models</a>`}<a href="#method">Method</a></nav>`}</div>
<h1>${title}</h1>
${Boolean(notes.byline) && markup`<p class="byline">${notes.byline}</p>`}
<div class="lede prose">${notes.intro ? prose(notes.intro) : descriptions.length === 1 && markup`<p>${descriptions[0]}</p>`}</div>
<dl class="totals">${figures.map(([name, value]) => markup`<div><dt>${name}</dt><dd>${value}</dd></div>`)}</dl>
</header>`;
}
