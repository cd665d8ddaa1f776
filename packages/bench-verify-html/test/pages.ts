// What the containment tests share.
import { ENGINE_NAMES } from '@benchpipe/engines/engine';
import { findProgram, fromJsonLines, needs, tool } from '@benchpipe/testing';
import { pathWithout } from '@benchpipe/testing/machine';

/** A page with one button that works, and `script` besides. */
export const page = (script = '', markup = '') =>
  `<!doctype html><button onclick="this.textContent = 'pressed'">Press</button>${markup}<script>${script}</script>`;

/** Runs `body` for each engine. With `bare`, the embedded ones run a second time, with no bubblewrap on PATH. */
export function forEachEngine(t, title, body, { bare = false } = {}) {
  for (const engine of ENGINE_NAMES) {
    t.test(`${engine}: ${title}`, engine === 'chromium' ? needs(engine) : {}, (t) => body(t, engine, {}));
    if (bare && engine !== 'chromium' && findProgram('bwrap'))
      t.test(`${engine} without bubblewrap: ${title}`, (t) => body(t, engine, { PATH: pathWithout(t, 'bwrap') }));
  }
}

export const smokeFlags = (engine) => [
  '--player',
  'smoke',
  '--engine',
  engine,
  '--jobs',
  '1',
  '--no-screenshot',
  '--no-advisory',
];

/** Plays the files in order. `checks[file][id]` is a check, and `failures[file]` lists those that did not pass. */
export async function smoke(engine, files, options) {
  const result = await tool('bench-verify-html', [...smokeFlags(engine), ...files], options);
  const bySource = (read) =>
    Object.fromEntries(fromJsonLines(result.stdout).map((one) => [one.source, read(one.checks)]));
  return {
    ...result,
    checks: bySource((checks) => Object.fromEntries(checks.map((check) => [check.id, check]))),
    failures: bySource((checks) =>
      checks.filter(({ status }) => status !== 'pass').map(({ id, evidence }) => `${id}: ${evidence}`),
    ),
  };
}

/** What the scored play reaches in every engine. */
export const PEAKS = { 'a1.html': 102, 'a7.html': 118, 'b8.html': 91, 'c10.html': 316 };
