import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import t from 'tap';
import { fromJsonLines, needs, root, scratch, shell } from '../packages/testing/src/index.ts';
import { read, smokeServer } from './helpers.ts';

const NIGHTLY = join(root, 'examples/nightly/nightly');

t.test('the cron script keeps dated rounds and reports only regressions', needs('jq'), async (t) => {
  const moods = { 'example/fickle': 'works', 'example/mends': 'throws' };
  const server = await smokeServer(t, moods);
  const FOLDER = join(scratch(t, { 'my bench/models.txt': 'example/fickle\nexample/mends\n' }), 'my bench');
  const night = async (NIGHT) => {
    const env = { NIGHTLY, FOLDER, NIGHT, SUITE: 'smoke', TRIALS: '1' };
    const { stdout, stderr, exitCode } = await shell(`"$NIGHTLY" "$FOLDER" --base-url ${server.url}`, { env });
    return { stdout, stderr, exitCode };
  };
  const quiet = { stdout: '', stderr: '', exitCode: 0 };

  t.strictSame(await night('2026-01-01'), quiet, 'the first night');

  moods['example/fickle'] = 'down';
  t.match(
    await night('2026-01-02'),
    { stdout: /^$/, stderr: /^nightly: not every run was measured; see .*2026-01-02\.log$/, exitCode: 3 },
    'an outage is no regression',
  );

  Object.assign(moods, { 'example/fickle': 'throws', 'example/mends': 'works' });
  const dropped = await night('2026-01-03');
  t.match(dropped, { stderr: /^$/, exitCode: 1 }, 'a drop is seen across the outage');
  t.match(dropped.stdout, /^example\/fickle: score went from 5 of 5 to [34] of 5$/m);
  t.match(dropped.stdout, /^example\/fickle: no-errors went from pass to fail$/m);
  t.notMatch(dropped.stdout, 'example/mends', 'an improvement is no news');

  t.strictSame(await night('2026-01-03'), dropped, 'the same night again says the same');
  t.equal(server.requests.length, 6, 'and pays nothing');

  const today = (await shell('date +%F')).stdout;
  t.strictSame(await night(''), quiet, 'a drop is reported once');
  const kept = readdirSync(join(FOLDER, 'results'));
  t.strictSame(kept.slice(0, 3), ['2026-01-01.jsonl', '2026-01-02.jsonl', '2026-01-03.jsonl']);
  t.ok(kept[3] >= today, 'the night is today by default');
  for (const file of kept) {
    const tags = fromJsonLines(read(FOLDER, 'results', file)).map(({ tag }) => `${tag}.jsonl`);
    t.strictSame(tags, [file, file], `${file} holds its own round`);
  }
});

t.test('a mistake in the set-up is reported, and keeps no round', needs('jq'), async (t) => {
  const FOLDER = scratch(t);
  const result = await shell('"$NIGHTLY" "$FOLDER" --from .', { env: { NIGHTLY, FOLDER } });
  t.match(result, { exitCode: 2, stderr: /models\.txt: no such file/ });
  t.strictSame(readdirSync(join(FOLDER, 'results')), []);
});
