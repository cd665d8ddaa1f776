import { join } from 'node:path';
import { fromJsonLines, needs, scratch, tool } from '@benchpipe/testing';

export const ENGINES = ['chromium', 'jsdom', 'happy-dom'];

export const needsOf = (engine) => (engine === 'chromium' ? needs('chromium') : {});

export async function verify(args) {
  const flags = ['--jobs', '1', '--timeout', '10m', ...(args.includes('--screenshot') ? [] : ['--no-screenshot'])];
  const result = await tool('bench-verify-html', [...flags, ...args]);
  return { ...result, records: fromJsonLines(result.stdout) };
}

/** Plays pages, given by name, and gives their records by name. */
export async function play(t, pages, args) {
  const names = Object.keys(pages);
  const dir = scratch(t, Object.fromEntries(names.map((name) => [`${name}.html`, pages[name]])));
  const { records } = await verify([...args, ...names.map((name) => join(dir, `${name}.html`))]);
  return Object.fromEntries(
    names.map((name) => [name, records.find(({ source }) => source === join(dir, `${name}.html`))]),
  );
}

/** The evidence of each scored check that did not pass, by id. */
export const faultsOf = ({ checks }) =>
  Object.fromEntries(
    checks
      .filter(({ status, advisory }) => status !== 'pass' && !advisory)
      .map(({ id, status, evidence }) => [id, status === 'fail' ? evidence : `unknown: ${evidence}`]),
  );

export const checkOf = ({ checks }, id) => checks.find((check) => check.id === id);
