import type { WeightedCheck } from '@benchpipe/suites/points';
import type { Change } from '../model/baseline.ts';
import { partResult } from '../model/parts.ts';
import type { Report, Row, Section } from '../model/report.ts';
import type { Run } from '../model/run.ts';
import { sum } from '../model/statistics.ts';
import { sentenceFor, whichRun } from '../tables/card.ts';
import { checkLine } from '../tables/check-line.ts';
import { partRemarks } from '../tables/tournament.ts';
import { describeMissing, describeResult } from '../tables/words.ts';
import { type Markup, markup } from './markup.ts';

interface Case {
  classname: string;
  name: string;
  /** Absent for a pass. */
  element?: 'failure' | 'error' | 'skipped';
  message: string;
}

interface CaseSuite {
  name: string;
  seconds?: number;
  /** Made when asked for, so that only one suite's cases are held at a time. */
  cases(): Case[];
}

const ELEMENTS = {
  pass: undefined,
  fail: 'failure',
  error: 'error',
  undecided: 'skipped',
  unverified: 'skipped',
} as const;

/** A test suite for each row and a test case for each check of each run. Only the model's own doing is a failure. */
export function* render({ sections, changes, notes }: Report): Generator<string> {
  const suites: CaseSuite[] = sections.flatMap((section) =>
    section.rows.map((row) => ({
      name: `${section.title}: ${row.title}`,
      seconds: sum(row.runs.map((run) => run.seconds)),
      cases: () => row.runs.flatMap((run) => casesOf(run, row, section)),
    })),
  );
  for (const { title, suiteName, missing } of sections.filter((section) => section.missing > 0)) {
    const gap: Case = {
      classname: suiteName,
      name: 'all runs arrived',
      element: 'error',
      message: describeMissing(missing),
    };
    suites.push({ name: `${title}: missing runs`, cases: () => [gap] });
  }
  if (changes?.length) suites.push({ name: 'Against the baseline', cases: () => changes.map(changeCase) });
  const all = suites.flatMap((suite) => suite.cases().map(({ element }) => element));
  yield '<?xml version="1.0" encoding="UTF-8"?>\n';
  yield markup`<testsuites name="${notes.title ?? 'benchpipe'}" ${totals(all)}>\n`.text;
  for (const suite of suites) {
    const cases = suite.cases();
    const time = suite.seconds !== undefined && markup` time="${suite.seconds.toFixed(3)}"`;
    yield markup`  <testsuite name="${suite.name}" ${totals(cases.map(({ element }) => element))}${time}>\n`.text;
    for (const { classname, name, element, message } of cases) {
      const body = element
        ? markup`<${element} message="${message}">${message}</${element}>`
        : markup`<system-out>${message}</system-out>`;
      yield markup`    <testcase classname="${classname}" name="${name}">${body}</testcase>\n`.text;
    }
    yield '  </testsuite>\n';
  }
  yield '</testsuites>\n';
}

function totals(elements: Case['element'][]): Markup {
  const count = (wanted: Case['element']): number => elements.filter((element) => element === wanted).length;
  return markup`tests="${elements.length}" failures="${count('failure')}" errors="${count('error')}" skipped="${count('skipped')}"`;
}

function casesOf(run: Run, row: Row, section: Section): Case[] {
  const which = whichRun(run, row, section);
  const classname = `${[section.suiteName, section.mode, section.task, section.strict && 'strict'].filter(Boolean).join('.')}.${row.title}`;
  const named = (name: string): Pick<Case, 'classname' | 'name'> => ({
    classname,
    name: which ? `${name} (${which})` : name,
  });
  const { status, outcome, score } = run.result;
  const checks = run.detail?.checks ?? [];
  if (section.kind === 'tournament') {
    const words = [partResult(run), partRemarks(run), run.reason].filter(Boolean).join(', ');
    const message = [words, ...checks.map(messageOf)].join(': ');
    return [{ ...named(checks[0]?.id ?? 'attempt'), element: ELEMENTS[outcome], message }];
  }
  if (status !== 'ok' || !score || checks.length === 0) {
    return [
      { ...named('attempt'), element: ELEMENTS[outcome], message: `${describeResult(run)}. ${sentenceFor(run)}` },
    ];
  }
  return checks.map((check) => ({ ...named(check.id), ...checkCase(check) }));
}

function checkCase(check: WeightedCheck): Pick<Case, 'element' | 'message'> {
  const { status, weight, by } = check;
  const evidence = messageOf(check);
  if (status === 'pass') return { message: evidence };
  if (status === 'unknown') return { element: 'skipped', message: `unknown: ${evidence}` };
  if (weight === 0 && by !== 'board') return { element: 'skipped', message: `failed, but not scored: ${evidence}` };
  return { element: 'failure', message: evidence };
}

function messageOf(check: WeightedCheck): string {
  return check.overruled ? `overruled. ${checkLine(check).text}` : check.evidence;
}

function changeCase({ section, row, what, before, after, verdict }: Change): Case {
  return {
    classname: `baseline.${section.suiteName}.${row.title}`,
    name: what,
    element: verdict === 'regression' ? 'failure' : undefined,
    message: `${verdict}: ${before} to ${after}`,
  };
}
