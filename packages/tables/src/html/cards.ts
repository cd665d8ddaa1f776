import { type Markup, markup } from '../formats/markup.ts';
import { afterRepair, roundsOf } from '../model/repairs.ts';
import type { Report, Row, Section } from '../model/report.ts';
import type { Run } from '../model/run.ts';
import { cardOf } from '../tables/card.ts';
import { formatRank } from '../tables/words.ts';
import { foldedChecks } from './checks.ts';
import { coinCurve } from './curve.ts';
import { gameButtons } from './play.ts';
import { INLINE_IMAGE, prose } from './prose.ts';
import { runsSummary } from './runs-summary.ts';
import { timeline } from './timeline.ts';

/** A model's heading, summary and remark, then a card for each of its runs. */
export function* modelCards(row: Row, section: Section, report: Report, anchor?: string): Generator<Markup> {
  const { rank, name, setup, subject } = row;
  const remark =
    report.notes.models && Object.hasOwn(report.notes.models, subject.model) && report.notes.models[subject.model];
  const about = [subject.label && subject.model !== name && subject.model, subject.maker, setup].filter(Boolean);
  const runs = section.kind === 'tournament' ? [] : row.runs;
  const cardAnchor = (at: number): string => `${anchor}-run-${at + 1}`;
  yield markup`<div class="entrant" id="${anchor}"><header>${rank !== undefined && markup`<span class="place">${formatRank(row)}</span>`}<h3>${name}</h3><span class="about">${about.join(' · ')}</span></header>
${runs.length > 1 && runsSummary(row, section, cardAnchor)}${remark ? markup`<div class="remark prose">${prose(remark)}</div>` : false}<div class="cards">`;
  for (const [at, run] of runs.entries()) {
    const cards = roundsOf(run).map((round) => card(round, row, section, report, cardAnchor(at)));
    yield cards.length > 1 ? markup`<div class="cards rounds">${cards}</div>` : markup`${cards}`;
  }
  yield markup`</div></div>`;
}

function card(run: Run, row: Row, section: Section, { cost }: Report, runAnchor: string): Markup {
  const anchorOf = ({ round }: Run): string => (round === section.round ? runAnchor : `${runAnchor}-round-${round}`);
  const final = afterRepair(run);
  const { which, result, afterRepair: repaired, bugReport, sentence, facts, checks } = cardOf(run, row, section, cost);
  const caption = [row.title, which].filter(Boolean).join(', ');
  const { screenshot = '' } = run.detail ?? {};
  const shot =
    INLINE_IMAGE.test(screenshot) &&
    markup`<img src="${screenshot}" alt="The page by ${caption}, as it was played" loading="lazy">`;
  return markup`<article class="panel card${run.board?.timeline?.length ? ' wide' : ''}" id="${anchorOf(run)}" aria-label="${caption}">
<header><span class="result ${run.result.outcome}">${result}</span><span class="which">${which}</span>${repaired && markup`<a class="after-repair" href="#${anchorOf(final)}">${repaired} after repair</a>`}${gameButtons(run, caption)}</header>
<div class="body">${shot && markup`<div class="shot">${shot}</div>`}${coinCurve(run.detail)}
<div class="findings"><p class="sentence">${sentence}</p>
${timeline(run.board)}
${foldedChecks(checks, run.detail)}${bugReport && markup`<details class="bug-report"><summary>What it was told</summary><pre>${bugReport}</pre></details>`}</div></div>
${facts.length > 0 && markup`<dl class="facts">${facts.map(([name, value]) => markup`<div><dt>${name}</dt><dd>${value}</dd></div>`)}</dl>`}
</article>`;
}
