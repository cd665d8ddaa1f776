import { plain } from '@benchpipe/io';
import { RUBRIC_ROWS } from '@benchpipe/suites/points';
import { stringify } from 'csv-stringify/sync';
import { distinct } from '../model/collections.ts';
import { describeConditions } from '../model/conditions.ts';
import { describeTally } from '../model/measures.ts';
import type { Report } from '../model/report.ts';
import { describeOverruling, totalTokens } from '../tables/words.ts';
import { dataOf, type OverrulingData, type PartData, type RowData } from './data.ts';

type Field = [name: string, value: string | number | undefined];

/** Columns that come last, and only when some row needs them. */
const CAVEATS = ['bestRank', 'missing', 'timeNotComparable', 'strict', 'round'];

/** One rectangle for all sections: the columns that every row has, then those that some row needs. */
export function* render(report: Report): Generator<string> {
  const checkColumns = distinct(
    report.sections.flatMap(({ suite }) => suite?.columns?.map(({ check }) => check) ?? []),
  );
  const rows = dataOf(report).map((row) => {
    const common = commonFields(row);
    const taken = new Set(common.map(([name]) => name));
    const extra = extraFields(row, checkColumns).map(
      ([name, value]): Field => [taken.has(name) ? `metrics.${name}` : name, value],
    );
    const caveats = CAVEATS.flatMap((name): Field[] => {
      const value = row[name as keyof RowData];
      return value ? [[name, String(value)]] : [];
    });
    return new Map([...common, ...extra, ...caveats]);
  });
  if (rows.length === 0) return;
  const all = distinct(rows.flatMap((fields) => [...fields.keys()]));
  const names = [...all.filter((name) => !CAVEATS.includes(name)), ...CAVEATS.filter((name) => all.includes(name))];
  const lines = [names, ...rows.map((fields) => names.map((name) => fields.get(name)))];
  yield stringify(lines, { cast: { string: asText } });
}

/** A spreadsheet runs what starts like a formula, even after spaces. The library's own guard also spoils -5. */
function asText(text: string): string {
  return plain(text).replace(/^(?=\s*[=+\-@＝＋－＠])/, "'");
}

function commonFields(row: RowData): Field[] {
  const { rank, model, label, maker, suite, mode, task, points, max, unknown, runs, outcomes, passRate, tokens } = row;
  return Object.entries({
    ...{ rank, model, label, maker, suite, mode, task, points, max, unknown, runs },
    passed: outcomes.pass,
    failed: outcomes.fail,
    undecided: outcomes.undecided,
    errors: outcomes.error,
    unverified: outcomes.unverified,
    passRate: passRate?.rate,
    passRateLow: passRate?.low,
    passRateHigh: passRate?.high,
    tooClose: String(row.tooClose),
    seconds: row.seconds,
    costUsd: row.costUsd,
    costPerPassUsd: row.costPerPassUsd,
    totalCostUsd: row.totalCostUsd,
    costBasis: row.costBasis,
    inputTokens: tokens.input,
    outputTokens: tokens.output,
    reasoningTokens: tokens.reasoning,
    statuses: Object.entries(row.statuses)
      .map(([status, count]) => `${count} ${status}`)
      .join('; '),
    error: row.errors[0],
    conditions: describeConditions(row.conditions, Object.keys(row.conditions)),
    tags: row.tags.join('; '),
    source: row.source,
  });
}

function extraFields(row: RowData, checkColumns: string[]): Field[] {
  const { rubric, board, parts, changes, remark, overruled, afterRepair } = row;
  const groups: (Field[] | undefined)[] = [
    rubric && [
      ...RUBRIC_ROWS.map((name): Field => [name, rubric[name]?.points]),
      ...RUBRIC_ROWS.map((name): Field => [`${name} unknown`, rubric[name]?.unknown]),
      ['overridden', RUBRIC_ROWS.filter((name) => rubric[name]?.overridden).join('; ')],
    ],
    Object.entries(row.metrics),
    Object.entries(row.checks)
      .filter(([id]) => checkColumns.includes(id))
      .map(([id, tally]) => [id, describeTally(tally)]),
    board && Object.entries({ ...board, plans: board.plans.join('; ') }),
    afterRepair && [
      ['pointsAfterRepair', afterRepair.points],
      ['unknownAfterRepair', afterRepair.unknown],
      ['repairs', afterRepair.repairs],
      ['repairCostUsd', afterRepair.costUsd],
    ],
    row.tasks?.flatMap(({ task, points, unknown }): Field[] => [
      [`${task} points`, points],
      [`${task} unknown`, unknown],
    ]),
    parts && [['tournament', row.title], ['ejectedAfter', row.ejectedAfter], ...parts.flatMap(partFields)],
    overruled && [['overruled', overruled.map(overrulingText).join('; ')]],
    changes && [
      ['regression', String(changes.some(({ verdict }) => verdict === 'regression'))],
      ['changes', changes.map((it) => `${it.what}: ${it.before} to ${it.after} (${it.verdict})`).join('; ')],
      ['baselineRank', row.baselineRank],
      ['rankChange', row.rankChange],
    ],
    remark === undefined ? undefined : [['remark', remark]],
  ];
  return groups.flatMap((fields) => fields ?? []);
}

function overrulingText(overruling: OverrulingData): string {
  const { check, mode, task, tag, trial, round } = overruling;
  const which = [task ?? (mode !== 'reply' && mode), tag, `trial ${trial}`, round && `round ${round}`]
    .filter(Boolean)
    .join(', ');
  return `${check} (${which}) ${describeOverruling(overruling)}`;
}

function partFields({ task, result, rank, seconds, tokens, costUsd }: PartData): Field[] {
  return Object.entries({ result, rank, seconds, tokens: totalTokens(tokens), costUsd }).map(([name, value]) => [
    `${task} ${name}`,
    value,
  ]);
}
