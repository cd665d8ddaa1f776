import { readdirSync, readFileSync, statSync } from 'node:fs';
import { join } from 'node:path';
import t from 'tap';
import { fromJsonLines, needs, root, scratch, shell } from '../packages/testing/src/index.ts';
import { bash, refuse, scriptedPi, write } from '../packages/testing/src/scripted-pi.ts';

const TEST_COMMAND = 'node --import tsx --test sandbox/bench-flip-match/test/game.test.mts';

/** The example's files under `folder`, by their path in a workspace. */
function example(folder) {
  const top = join(root, 'examples/flip-match');
  const paths = readdirSync(join(top, folder), { recursive: true }).map((name) => join(folder, name));
  const files = paths.filter((path) => statSync(join(top, path)).isFile());
  return Object.fromEntries(files.map((path) => [path, readFileSync(join(top, path), 'utf8')]));
}

t.test('the real pi plans and builds Flip Match, and the result is scored', needs('chromium'), async (t) => {
  const pi = await scriptedPi(t, {
    'example/steady': ({ prompt }) =>
      prompt.includes('Write no code yet')
        ? [write(example('documentation'))]
        : [write(example('sandbox')), bash(`${TEST_COMMAND} && echo tests passed`)],
    'example/idle': [],
    'example/down': () => refuse(402, 'no credit'),
  });
  const cwd = scratch(t);
  const pipeline = `bench-prompt flip-match --mode plan --mode build \
    --model example/steady --model example/idle --model example/down | bench-collect --agent pi --jobs 2 |
    bench-verify-files | bench-verify-html | bench-score | tee results.jsonl | bench-table`;
  const first = await shell(pipeline, { cwd, env: pi.env });
  t.equal(first.exitCode, 3, 'the provider error shows in the exit code');

  const records = fromJsonLines(readFileSync(join(cwd, 'results.jsonl'), 'utf8'));
  const run = (model, mode) => records.find((record) => record.model === `example/${model}` && record.mode === mode);
  t.equal(records.length, 6);
  for (const [mode, checks] of Object.entries({ plan: 5, build: 23 })) {
    const scored = run('steady', mode).checks.filter(({ advisory }) => !advisory);
    t.same(
      scored.filter(({ status }) => status !== 'pass'),
      [],
      `${mode}: nothing fails`,
    );
    t.equal(scored.length, checks);
    t.match(run('down', mode), { attempt: { status: 'error', error: /no credit/ }, score: undefined });
  }
  t.match(run('steady', 'build').attempt, { agent: 'pi', tokens: { input: 3000, output: 300 }, costUsd: 0.0135 });
  t.ok(
    pi.requests.some(({ results }) => results.at(-1)?.includes('tests passed')),
    'the test command works for the agent',
  );
  t.match(first.stdout, /example\/steady .*6 of 6/);
  t.match(first.stdout, /example\/idle .*0 of 6/);

  const asked = pi.requests.length;
  const second = await shell(pipeline, { cwd, env: pi.env });
  t.same(
    pi.requests.slice(asked).map(({ model }) => model),
    ['example/down', 'example/down'],
    'only errors are tried again',
  );
  t.match(second.stdout, /example\/steady .*6 of 6/);
});
