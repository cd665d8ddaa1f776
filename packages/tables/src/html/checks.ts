import type { Excerpt } from '@benchpipe/records';
import type { WeightedCheck } from '@benchpipe/suites/points';
import { type Content, type Markup, markup } from '../formats/markup.ts';
import type { Detail } from '../model/run.ts';
import { checkLine } from '../tables/check-line.ts';
import { counted } from '../tables/words.ts';
import { momentLink } from './play.ts';

/** In a longer list the passes are folded away, so that what went wrong is seen first. */
const MOST_CHECKS_UNFOLDED = 10;

/** A card's checks with their evidence. */
export function foldedChecks(checks: WeightedCheck[], detail?: Detail): Content {
  if (checks.length <= MOST_CHECKS_UNFOLDED) return checkList(checks, detail);
  const folded = checks.filter((check) => checkLine(check).look === 'pass' && !check.overruled);
  const shown = checks.filter((check) => !folded.includes(check));
  return [
    checkList(shown, detail),
    folded.length > 0 &&
      markup`<details><summary>${foldTitle(folded, shown)}</summary>${checkList(folded, detail)}</details>`,
  ];
}

/** Scored checks are counted apart, so that the count agrees with the card's score. */
function foldTitle(folded: WeightedCheck[], shown: WeightedCheck[]): string {
  const scored = folded.filter(({ weight }) => weight > 0).length;
  const others = folded.length - scored;
  if (scored === 0) return `${counted(others, 'unscored check')} passed`;
  const more = shown.some(({ status, weight }) => status === 'pass' && weight > 0) ? ' more' : '';
  return `${scored}${more} passed${others > 0 ? `, plus ${others} unscored` : ''}`;
}

function checkList(checks: WeightedCheck[], detail?: Detail): Content {
  return checks.length > 0 && markup`<ul class="checks">${checks.map((check) => checkItem(check, detail))}</ul>`;
}

function checkItem(check: WeightedCheck, detail?: Detail): Markup {
  const { look, mark, tags, text } = checkLine(check);
  return markup`<li class="${look}${check.overruled && ' overruled'}"><span class="mark" role="img" aria-label="${check.status}">${mark}</span><div><b>${check.id}</b>${tags.map((tag) => markup` <small>${tag}</small>`)} <span class="evidence">${text}</span>${momentLink(check, detail)}${check.code && codeBlock(check.code)}</div></li>`;
}

function codeBlock({ line, from, lines }: Excerpt): Markup {
  const rows = lines.map((text, at) => {
    const row = markup`<i>${from + at}</i>${text}\n`;
    return from + at === line ? markup`<mark>${row}</mark>` : markup`<span>${row}</span>`;
  });
  return markup`<pre class="code">${rows}</pre>`;
}
