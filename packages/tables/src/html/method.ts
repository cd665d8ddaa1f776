import type { Suite } from '@benchpipe/records';
import { checksFor } from '@benchpipe/suites';
import { RUBRIC_ROWS, RUBRIC_TITLES, type RubricRow } from '@benchpipe/suites/points';
import { type Content, type Markup, markup } from '../formats/markup.ts';
import { distinct, groupBy } from '../model/collections.ts';
import { describeConditions, promptCondition } from '../model/conditions.ts';
import { tieBreakColumn } from '../model/ranks.ts';
import type { Section } from '../model/report.ts';
import type { Run } from '../model/run.ts';

const RUBRIC: Record<RubricRow, string> = {
  planning: '2 when every plan check passes, 1 when all the tasks are there.',
  building: '2 when every scored check but those of Code quality passes, 1 when the game can be won.',
  orchestration:
    '2 when all tasks are complete, the log is valid and the final test passed; 1 with a valid log and half the tasks.',
  'code-quality': '2 when small-modules, no-globals and tests-assert pass, 1 when two of them do.',
  recovery: '2 when every failed test was mended within its cap, 1 when some were.',
};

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
  [
    '≈',
    'A permutation test on the points of the trials cannot tell the model from the one ranked just before it at the 5% level.',
  ],
  ['*', 'A person overruled a check or set a rubric row. The reason is quoted under the table.'],
];

/** What was asked and how it was judged, for each suite. */
export function method(sections: Section[]): Markup {
  const suites = [...groupBy(sections, ({ suiteName }) => suiteName).values()];
  return markup`<section id="method"><h2>Method</h2>
${suites.map((own) => suiteMethod(own, suites.length > 1))}
${sections.some(({ kind }) => kind === 'rubric') && markup`<h3>The rubric</h3>${definitions(RUBRIC_ROWS.map((row) => [RUBRIC_TITLES[row], RUBRIC[row], rubricAnchor(row)]))}`}
<h3>Reading the results</h3>${definitions(READING)}</section>`;
}

export function rubricAnchor(row: RubricRow): string {
  return `rubric-${row}`;
}

function suiteMethod(sections: [Section, ...Section[]], named: boolean): Markup {
  const { suite, suiteName } = sections[0];
  const runs = sections.flatMap(({ rows }) => rows.flatMap((row) => row.runs));
  const judges = distinct(runs.map(judgeOf)).filter(Boolean);
  return markup`<div class="method">${named && markup`<h3>${suite?.title ?? suiteName}</h3>`}
${suite?.description !== undefined && markup`<p>${suite.description}</p>`}
<p class="ties">${tieBreaks(sections)}</p>
${judges.length > 0 && markup`<p class="judges">Judged with ${judges.join('; ')}.</p>`}
<h4>The prompt</h4>${prompts(runs)}${systemPrompts(runs)}
${suite && markup`<h4>The checks</h4>${checkDefinitions(suite, runs)}`}</div>`;
}

/** In the order in which `ranked` tries them. */
function tieBreaks(sections: [Section, ...Section[]]): string {
  const { kind, suite } = sections[0];
  const column = tieBreakColumn(suite);
  const steps = [
    sections.some(({ rows }) => distinct(rows.map(({ score }) => score?.max)).length > 1) && 'the smaller maximum',
    column && `the higher “${column.title}”${column.metric === 'coinsPeak' ? ' (peak coins)' : ''}`,
    sections.some(({ rows }) => rows.some(({ board }) => board)) &&
      'the shorter time to converge, then fewer retries, then fewer quarantines',
    kind === 'tournament' && 'the shorter time for the parts solved',
  ].filter(Boolean);
  return steps.length > 0
    ? `A tie on points is broken by ${steps.join(', then ')}.`
    : 'Rows with equal points share a rank.';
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
    const name = describeConditions(subject.conditions, [promptCondition(subject)]);
    return markup`<details class="panel prompt"${asked.length === 1 && markup` open`}><summary>${name}</summary><pre>${text}</pre></details>`;
  });
}

function systemPrompts(runs: Run[]): Content {
  return [...groupBy(runs, ({ detail }) => detail?.system)].map(
    ([text, [{ subject }]]) =>
      text !== undefined &&
      markup`<details class="panel prompt"><summary>${describeConditions(subject.conditions, ['system prompt'])}</summary><pre>${text}</pre></details>`,
  );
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
  return markup`<dl class="definitions">${entries.map(([term, meaning, anchor]) => markup`<div${anchor && markup` id="${anchor}"`}><dt>${term}</dt><dd>${meaning}</dd></div>`)}</dl>`;
}
