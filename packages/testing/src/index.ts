import { mkdirSync, mkdtempSync, realpathSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { execa } from 'execa';
import which from 'which';

export const root = fileURLToPath(new URL('../../..', import.meta.url));

/** The tools and the dev dependencies' programs (pi) come first. */
export const PATH = [join(root, 'bin'), join(root, 'node_modules/.bin'), process.env.PATH].join(':');

const inherited = Object.fromEntries(
  Object.entries(process.env).filter(([name]) => !/^(_?TAP|NODE_V8_COVERAGE$|OPENROUTER_)/.test(name)),
);

/** Runs a real tool from bin/. It never throws: look at `exitCode`, `stdout` and `stderr`. */
export function tool(name, args = [], options = {}) {
  return execa(join(root, 'bin', name), args, withDefaults(options));
}

/** Runs a bash pipeline with the tools on PATH. */
export function shell(script, options = {}) {
  return execa('bash', ['-o', 'pipefail', '-c', script], withDefaults(options));
}

function withDefaults({ env, ...options }) {
  const stdin = 'input' in options ? {} : { stdin: 'ignore' };
  return { reject: false, extendEnv: false, ...stdin, ...options, env: { ...inherited, PATH, ...env } };
}

export const toJsonLines = (values) => values.map((value) => `${JSON.stringify(value)}\n`).join('');

export const fromJsonLines = (text) => text.split('\n').flatMap((line) => (line ? [JSON.parse(line)] : []));

/** The smallest valid record, with `fields` on top. */
export const record = (fields = {}) => ({
  v: 1,
  id: 'r1',
  suite: 'tea-garden',
  mode: 'reply',
  model: 'a/x',
  trial: 1,
  ...fields,
});

/** A folder outside the repository that holds `files` (path to content) and is removed after the test. */
export function scratch(t, files = {}) {
  const dir = realpathSync(mkdtempSync(join(tmpdir(), 'benchpipe-test-')));
  t.teardown(() => rmSync(dir, { recursive: true, force: true, maxRetries: 3 }));
  for (const [path, content] of Object.entries(files)) {
    mkdirSync(dirname(join(dir, path)), { recursive: true });
    writeFileSync(join(dir, path), content);
  }
  return dir;
}

const ALIASES = {
  chromium: ['chromium-headless-shell', 'chromium', 'chromium-browser', 'google-chrome'],
  sshd: ['sshd', '/usr/sbin/sshd'],
};

export function findProgram(name) {
  if (name === 'chromium' && process.env.BENCH_BROWSER) return process.env.BENCH_BROWSER;
  return (ALIASES[name] ?? [name]).map((alias) => which.sync(alias, { path: PATH, nothrow: true })).find(Boolean);
}

/** Options for `t.test` that skip it, loudly, when a program is missing. The project's own CI skips nothing. */
export function needs(...programs) {
  const missing = programs.filter((name) => !findProgram(name));
  if (missing.length === 0) return {};
  const reason = `SKIPPED for want of ${missing.join(' and ')}`;
  if (process.env.BENCH_NO_SKIP) throw new Error(`${reason}, and BENCH_NO_SKIP is set`);
  return { skip: reason };
}
