import { type Markup, markup } from '../formats/markup.ts';
import type { Row, Section } from '../model/report.ts';
import { whichRun } from '../tables/card.ts';
import { counted, describeResult, formatScore, overruledMark } from '../tables/words.ts';

/** What a model's runs add up to, with a link to each card. On a phone the cards are a screen or more apiece. */
export function runsSummary(row: Row, section: Section, cardAnchor: (at: number) => string): Markup {
  const links = row.runs.map(
    (run, at) =>
      markup`<a class="result ${run.result.outcome}" href="#${cardAnchor(at)}"><span class="which">${whichRun(run, row, section)}</span>${describeResult(run)}</a>`,
  );
  return markup`<div class="runs-summary"><p>${sentenceOn(row, section)}</p><div>${links}</div></div>`;
}

function sentenceOn({ runs, counts, score, trials }: Row, { kind, tasks }: Section): string {
  const outcomes = [
    counts.pass > 0 && `${counts.pass} passed`,
    counts.fail > 0 && `${counts.fail} failed`,
    counts.undecided > 0 && `${counts.undecided} undecided`,
    counts.error > 0 && counted(counts.error, 'error'),
    counts.unverified > 0 && `${counts.unverified} not verified`,
  ].filter(Boolean);
  const tally = `${counted(runs.length, kind === 'rubric' || tasks ? 'run' : 'trial')}: ${outcomes.join(', ')}.`;
  if (!score) return tally;
  const what = `${kind === 'rubric' ? 'Rubric' : 'Checks'}${trials.length > 1 ? ', on average' : ''}`;
  return `${tally} ${what}: ${formatScore(score)}${overruledMark(runs)}.`;
}
