import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { builtInSuite, checksFor } from '@benchpipe/suites';
import { findProgram, record, scratch, toJsonLines, tool } from '@benchpipe/testing';
import { chromium } from 'playwright-core';

const STATUSES = { p: 'pass', f: 'fail', u: 'unknown' };
let made = 0;

/** A verified record with an id of its own. `ppf` fails the suite's third check; those with no letter pass. */
export function run(model, letters = '', { attempt, ...fields }: Record<string, unknown> = {}) {
  const { suite, mode } = record(fields);
  const checks = checksFor(builtInSuite(suite) ?? { checks: [] }, mode).map(({ id }, at) => ({
    id,
    status: STATUSES[letters[at] ?? 'p'],
    evidence: `saw ${id}`,
  }));
  return record({ id: `r${made++}`, model, attempt: { status: 'ok', ...attempt }, checks, ...fields });
}

export const unverified = (model, attempt, fields = {}) => run(model, '', { attempt, checks: undefined, ...fields });

export const trials = (model, patterns) => patterns.map((letters, at) => run(model, letters, { trial: at + 1 }));

export const table = (records, ...args) => tool('bench-table', args, { input: toJsonLines(records) });

export const printed = async (records, format, ...args) => (await table(records, '--format', format, ...args)).stdout;

export const rowsOf = async (records, ...args) => JSON.parse(await printed(records, 'json', ...args));

/** The cells of the text table under `title`, its headings first. */
export function gridIn(text, title) {
  const blocks = text.trimEnd().split('\n\n');
  return blocks[blocks.indexOf(title) + 1].split('\n').map((line) => line.trim().split(/ {2,}/));
}

/** A model's plan, build and orchestrate runs, all flawless. */
export function allModes(model) {
  const [plan, build, orchestrate] = ['plan', 'build', 'orchestrate'].map((mode) =>
    run(model, '', { suite: 'flip-match', mode, prompt: { text: mode }, attempt: { seconds: 20, costUsd: 0.1 } }),
  );
  orchestrate.checks.push({ id: 'wave-order', by: 'board', status: 'pass', evidence: 'in order' });
  orchestrate.board = {
    ...{ plan: 'own', tasks: 6, complete: 6, retries: 3, quarantines: 0, failedTests: 1, mendedTests: 1 },
    finalTest: 'pass',
    convergeSeconds: 18,
    timeline: [
      { taskId: 'W1-A', phase: 'build', start: 0, end: 9, passed: true },
      { taskId: 'W1-A', phase: 'test', start: 9, end: 18, passed: false, planted: true },
    ],
  };
  return [plan, build, orchestrate];
}

export async function launch(t) {
  const browser = await chromium.launch({
    executablePath: findProgram('chromium'),
    args: ['--enable-unsafe-swiftshader'],
  });
  t.teardown(() => browser.close());
  return browser;
}

/** Opens the report from a file. `errors` gathers what the report or a game throws. */
export async function openReport(t, browser, records, { args = [], ...options } = {}) {
  const dir = scratch(t, { 'report.html': await printed(records, 'html', ...args) });
  const context = await browser.newContext(options);
  t.teardown(() => context.close());
  const page = await context.newPage();
  page.setDefaultTimeout(90_000);
  const errors = [];
  page.on('pageerror', (error) => errors.push(error.message));
  await page.goto(pathToFileURL(join(dir, 'report.html')).href);
  return { page, errors };
}
