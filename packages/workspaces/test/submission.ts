import { cpSync, mkdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { builtInSuite } from '@benchpipe/suites';
import { root, scratch } from '@benchpipe/testing';
import { checkWork } from '../src/index.ts';

export const layout = builtInSuite('flip-match').workspace;

/** A copy of the example. `edits` maps a path in the game's folder to its text, a function of the old text, or null. */
export function submission(t, edits = {}) {
  const dir = scratch(t);
  cpSync(join(root, 'examples/flip-match'), dir, { recursive: true });
  for (const [name, edit] of Object.entries(edits)) {
    const path = join(dir, layout.folder, name);
    mkdirSync(dirname(path), { recursive: true });
    if (edit === null) rmSync(path);
    else writeFileSync(path, typeof edit === 'function' ? edit(readFileSync(path, 'utf8')) : edit);
  }
  return dir;
}

export async function checksOf(dir, ids, timeoutMs = 120_000) {
  const checks = await checkWork({ kind: 'workspace', path: dir }, layout, ids, { timeoutMs });
  return Object.fromEntries(checks.map((check) => [check.id, check]));
}

/** Asserts the status of each of `ids` for each case: `[name, edits, ...statuses]`. */
export async function expectEach(t, ids, cases) {
  for (const [name, edits, ...statuses] of cases) {
    const found = await checksOf(submission(t, edits), ids);
    t.same(
      ids.map((id) => found[id].status),
      statuses,
      name,
      { found },
    );
  }
}
