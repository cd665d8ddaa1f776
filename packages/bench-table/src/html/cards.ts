import type { WeightedCheck } from '@benchpipe/suites/points';
import { type Content, type Markup, markup } from '../formats/markup.ts';
import type { Report, Row, Section } from '../model/report.ts';
import type { Run } from '../model/run.ts';
import { cardOf } from '../tables/card.ts';
import { formatRank, MARKS } from '../tables/words.ts';
import { coinCurve } from './curve.ts';
import { playButton } from './play.ts';
import { INLINE_IMAGE, prose } from './prose.ts';
import { timeline } from './timeline.ts';

/** In a longer list the passes are folded away, so that what went wrong is seen first. */
const MOST_CHECKS_UNFOLDED = 8;

/** A model's heading and remark, then a card for each of its runs. */
export function* modelCards(row: Row, section: Section, report: Report, anchor?: string): Generator<Markup> {
  const { rank, name, setup, subject } = row;
  const remark =
    report.notes.models && Object.hasOwn(report.notes.models, subject.model) && report.notes.models[subject.model];
  const about = [subject.label && subject.model !== name && subject.model, subject.maker, setup].filter(Boolean);
  yield markup`<div class="entrant" id="${anchor}"><header>${rank !== undefined && markup`<span class="place">${formatRank(row)}</span>`}<h3>${name}</h3><span class="about">${about.join(' · ')}</span></header>
${remark ? markup`<div class="remark prose">${prose(remark)}</div>` : false}<div class="cards">`;
  if (section.kind !== 'tournament') for (const run of row.runs) yield card(run, row, section, report);
  yield markup`</div></div>`;
}

function card(run: Run, row: Row, section: Section, { cost }: Report): Markup {
  const { which, result, sentence, facts, checks } = cardOf(run, row, section, cost);
  const caption = [row.title, which].filter(Boolean).join(', ');
  const { screenshot = '' } = run.detail ?? {};
  const shot =
    INLINE_IMAGE.test(screenshot) &&
    markup`<img src="${screenshot}" alt="The page by ${caption}, at the end of play" loading="lazy">`;
  const play = playButton(run, caption);
  return markup`<article class="panel card${run.board?.timeline?.length ? ' wide' : ''}" aria-label="${caption}">
<header><span class="result ${run.result.outcome}">${result}</span><span class="which">${which}</span>${play}</header>
<div class="body">${shot && markup`<div class="shot">${shot}</div>`}${coinCurve(run.detail)}
<div class="findings"><p class="sentence">${sentence}</p>
${timeline(run.board)}
${foldedChecks(checks)}</div></div>
${facts.length > 0 && markup`<dl class="facts">${facts.map(([name, value]) => markup`<div><dt>${name}</dt><dd>${value}</dd></div>`)}</dl>`}
</article>`;
}

function foldedChecks(checks: WeightedCheck[]): Content {
  if (checks.length <= MOST_CHECKS_UNFOLDED) return checkList(checks);
  const passed = checks.filter(({ status }) => status === 'pass');
  const folded =
    passed.length > 0 && markup`<details><summary>${passed.length} passed</summary>${checkList(passed)}</details>`;
  return [checkList(checks.filter(({ status }) => status !== 'pass')), folded];
}

function checkList(checks: WeightedCheck[]): Content {
  const items = checks.map(({ id, status, evidence, weight, advisory, by }) => {
    const aside = advisory
      ? 'advisory'
      : weight === 0
        ? by === 'board'
          ? 'log'
          : 'not scored'
        : weight !== 1 && `weight ${weight}`;
    return markup`<li class="${status}"><span class="mark" role="img" aria-label="${status}">${MARKS[status]}</span><div><b>${id}</b>${aside && markup` <small>${aside}</small>`} <span class="evidence">${evidence}</span></div></li>`;
  });
  return items.length > 0 && markup`<ul class="checks">${items}</ul>`;
}
