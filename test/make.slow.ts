import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import t from 'tap';
import { needs, root, scratch, shell } from '../packages/testing/src/index.ts';
import { read, smokeServer } from './helpers.ts';

t.test('the Makefile redoes only what changed, and pays once', needs('make'), async (t) => {
  const moods = { 'example/steady': 'works', 'example/pocket:8b': 'down' };
  const server = await smokeServer(t, moods);
  const cwd = scratch(t, { Makefile: read(root, 'examples/make/Makefile') });
  const list = (text) => writeFileSync(join(cwd, 'models.txt'), text);

  /** What one call of make asked, verified and tabulated. */
  async function make(args = '') {
    const before = server.requests.length;
    const settings = `SUITE=smoke PROMPT= COLLECT='--base-url ${server.url}'`;
    const { stdout, stderr, failed } = await shell(`make -j2 ${settings} ${args}`, { cwd });
    if (failed) t.comment(stderr);
    return {
      failed,
      asked: server.requests.slice(before).map(({ model }) => model),
      verified: [...stdout.matchAll(/^bench-verify-html .* < answers\/example__(\S+)\.jsonl/gm)]
        .map(([, n]) => n)
        .sort(),
      tables: stdout.match(/^bench-table /gm)?.length ?? 0,
    };
  }
  const did = (asked, verified, tables = 2) => ({ failed: false, asked, verified, tables });

  list('# none yet\n');
  t.match(await make(), { failed: true, tables: 0 }, 'an empty list is refused');

  list('\uFEFF# Mine\r\nexample/steady\r\n');
  t.strictSame(await make(), did(['example/steady'], ['steady']), 'the first time');
  t.match(read(cwd, 'table.txt'), /example\/steady +5 of 5/);
  t.match(read(cwd, 'report.html'), 'example/steady');
  t.strictSame(await make(), did([], [], 0), 'nothing changed');

  list('example/steady\nexample/pocket:8b\n');
  t.strictSame(await make(), { ...did(['example/pocket:8b'], ['pocket+8b']), failed: true }, 'a provider is down');
  t.match(read(cwd, 'table.txt'), /example\/steady +5 of 5.*\n.*example\/pocket:8b +error/, 'the table says so');
  moods['example/pocket:8b'] = 'throws';
  t.strictSame(await make(), did(['example/pocket:8b'], ['pocket+8b']), 'only the new model');
  t.match(read(cwd, 'table.txt'), /example\/steady +5 of 5.*\n.*example\/pocket:8b +[34] of 5/);

  list('example/steady\n');
  t.strictSame(await make(), did([], []), 'a model is removed');
  t.notMatch(read(cwd, 'table.txt'), 'pocket');

  t.strictSame(await make('reverify'), did([], ['steady']), 'verified again at no cost');
  t.strictSame(await make("VERIFY='--seed 2'"), did([], ['steady']), 'another verifier setting');
  t.equal(JSON.parse(read(cwd, 'results/example__steady.jsonl')).verifiers.html.seed, 2);
  t.strictSame(await make("PROMPT='--trials 2'"), did(['example/steady'], ['steady']), 'only the missing trial');
});
