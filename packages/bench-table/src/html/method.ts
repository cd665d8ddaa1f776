import type { Suite } from '@benchpipe/records';
import { checksFor } from '@benchpipe/suites';
import { type Content, type Markup, markup } from '../formats/markup.ts';
import { distinct, groupBy } from '../model/collections.ts';
import { describeConditions } from '../model/conditions.ts';
import type { Section } from '../model/report.ts';
import type { Run } from '../model/run.ts';

const RUBRIC = [
  ['Planning', '2 when every plan check passes, 1 when all the tasks are there.'],
  ['Building', '2 when every scored check but those of Code quality passes, 1 when the game can be won.'],
  [
    'Orchestration',
    '2 when all tasks are complete, the log is valid and the final test passed; 1 with a valid log and half the tasks.',
  ],
  ['Code quality', '2 when small-modules, no-globals and tests-assert pass, 1 when two of them do.'],
  ['Recovery', '2 when every failed test was mended within its cap, 1 when some were.'],
];

const READING = [
  [
    'Ranks',
    'By the points that were shown. A range says how far unknown checks could lift a row. With several trials, points are the mean, and other figures the median.',
  ],
  ['Unknown', 'The verifier could not see. It is shown, and never counted against a model.'],
  [
    'Error',
    'The provider, the network or the set-up failed. The run is shown and not scored. A cut-off, empty or late answer scores 0.',
  ],
  ['Pass rate', 'The share of decided runs that passed every scored check, with its 95% Wilson interval.'],
  ['≈', 'A permutation test on the points of the trials cannot tell the row from the one above at the 5% level.'],
];

/** What was asked and how it was judged, for each suite. */
export function method(sections: Section[]): Markup {
  const suites = [...groupBy(sections, ({ suiteName }) => suiteName).values()];
  return markup`<section id="method"><h2>Method</h2>
${suites.map((own) => suiteMethod(own, suites.length > 1))}
<h3>Reading the results</h3>${definitions(READING)}</section>`;
}

function suiteMethod(sections: [Section, ...Section[]], named: boolean): Markup {
  const { suite, suiteName, kind } = sections[0];
  const runs = sections.flatMap(({ rows }) => rows.flatMap((row) => row.runs));
  const judges = distinct(runs.map(judgeOf)).filter(Boolean);
  return markup`<div class="method">${named && markup`<h3>${suite?.title ?? suiteName}</h3>`}
${suite?.description !== undefined && markup`<p>${suite.description}</p>`}
${judges.length > 0 && markup`<p class="judges">Judged with ${judges.join('; ')}.</p>`}
<h4>The prompt</h4>${prompts(runs)}
${suite && markup`<h4>The checks</h4>${checkDefinitions(suite, runs)}`}
${kind === 'rubric' && markup`<h4>The rubric</h4>${definitions(RUBRIC)}`}</div>`;
}

function judgeOf({ subject: { conditions }, detail }: Run): string {
  const names = Object.keys(conditions).filter((name) => /(engine|verifier)$/.test(name));
  return describeConditions(conditions, names) + (detail?.seed === undefined ? '' : `, seed ${detail.seed}`);
}

/** Only what the records hold: the suite's wording is not shown for a run that may have had another. */
function prompts(runs: Run[]): Content {
  const asked = [...groupBy(runs, ({ detail }) => detail?.prompt)].filter(([text]) => text !== undefined);
  if (asked.length === 0) return markup`<p class="judges">These records do not hold one.</p>`;
  return asked.map(([text, [{ subject }]]) => {
    const name = describeConditions(subject.conditions, [`${subject.mode} prompt`]);
    return markup`<details class="panel prompt"${asked.length === 1 && markup` open`}><summary>${[subject.task, name].filter(Boolean).join(' ')}</summary><pre>${text}</pre></details>`;
  });
}

function checkDefinitions(suite: Suite, runs: Run[]): Markup {
  const checks = distinct(distinct(runs.map(({ subject }) => subject.mode)).flatMap((mode) => checksFor(suite, mode)));
  const ofAdvisory = runs.some(({ result }) => result.score?.strict)
    ? 'scored only where a table says strict'
    : 'shown, not scored';
  return definitions(
    checks.map(({ id, description = '', advisory, weight = 1 }) => {
      const aside = advisory ? ` Advisory: ${ofAdvisory}.` : weight !== 1 ? ` Weight ${weight}.` : '';
      return [id, description + aside];
    }),
  );
}

function definitions(entries: string[][]): Markup {
  return markup`<dl class="definitions">${entries.map(([term, meaning]) => markup`<div><dt>${term}</dt><dd>${meaning}</dd></div>`)}</dl>`;
}
