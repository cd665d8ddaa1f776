// Each folder of releases/ was written by that release, and is never edited.
import { cpSync, readdirSync } from 'node:fs';
import { join } from 'node:path';
import t from 'tap';
import { builtInSuite } from '../packages/suites/src/index.ts';
import { fromJsonLines, root, scratch, shell } from '../packages/testing/src/index.ts';
import { read } from './helpers.ts';

for (const release of readdirSync(join(root, 'test/releases'))) {
  const folder = join(root, 'test/releases', release);
  const { flags, checks, collect } = JSON.parse(read(folder, 'offered.json'));

  t.test(`what ${release} offered is still there`, async (t) => {
    for (const [command, names] of Object.entries(flags)) {
      const now = (await shell(`${command} --help`)).stdout.match(/(?<=^ +(-\w, )?)--[\w-]+/gm);
      t.strictSame(lost(names, now), [], command);
    }
    for (const [suite, ids] of Object.entries(checks)) {
      const now = builtInSuite(suite).checks.map(({ id }) => id);
      t.strictSame(lost(ids, now), [], suite);
    }
  });

  t.test(`what ${release} stored still opens`, async (t) => {
    const cwd = scratch(t);
    cpSync(folder, cwd, { recursive: true });
    const results = fromJsonLines(read(cwd, 'results.jsonl'));
    const asked = ({ id, attempt }) => ({ id, attempt });
    const scored = ({ id, score }) => ({ id, score });

    // The key's variable is unset, so a run that was not found could not be asked for.
    const collected = await shell(collect, { cwd });
    t.strictSame(
      fromJsonLines(collected.stdout).map(asked),
      results.map(asked),
      'paid runs are found, by the same ids',
    );
    const verified = await shell('bench-verify-html < results.jsonl | bench-score', { cwd });
    t.strictSame(fromJsonLines(verified.stdout).map(scored), results.map(scored), 'answers can be verified again');
    t.match(await shell('bench-table results.jsonl', { cwd }), { exitCode: 0, stdout: /example\/steady +5 of 5/ });
  });
}

function lost(then, now) {
  return then.split(' ').filter((name) => !now.includes(name));
}
