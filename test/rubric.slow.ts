import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import t from 'tap';
import { needs, root, scratch, shell } from '../packages/testing/src/index.ts';
import { scriptedPi, write } from '../packages/testing/src/scripted-pi.ts';

const MODEL = 'example/steady';
const FILES = [
  'index.html',
  'styles.css',
  'src/deck.ts',
  'src/game.ts',
  'src/ui.ts',
  'test/game.test.mts',
  'README.md',
];
const GAME = FILES.map((file) => `sandbox/bench-flip-match/${file}`);

const fromExample = (paths) => [
  write(Object.fromEntries(paths.map((path) => [path, readFileSync(join(root, 'examples/flip-match', path), 'utf8')]))),
];

function answer({ prompt }) {
  if (prompt.startsWith('You are the builder'))
    return fromExample(GAME.filter((path) => prompt.includes(`\n- ${path}\n`)));
  return fromExample(prompt.includes('Write no code yet') ? ['documentation/plans/bench-flip-match.md'] : GAME);
}

t.test("one model's plan, build and board give a full rubric row", needs('chromium'), async (t) => {
  const [pi, cwd] = [await scriptedPi(t, { [MODEL]: answer }), scratch(t)];
  const { exitCode, stdout, stderr } = await shell(
    `bench-prompt flip-match --mode plan --mode build --mode orchestrate --model ${MODEL} | bench-collect --agent pi |
      bench-verify-files --timeout 2m | bench-verify-html | bench-score | tee results.jsonl | bench-table --format markdown`,
    { cwd, env: pi.env },
  );
  t.equal(exitCode, 0, 'the pipeline ends well', { stderr });
  t.match(stdout, /example\/steady *\| *10 of 10 *(\| *2 of 2 *){5}/);

  const records = readFileSync(join(cwd, 'results.jsonl'), 'utf8')
    .trim()
    .split('\n')
    .map((line) => JSON.parse(line));
  t.same(
    records.flatMap(({ checks }) => checks.filter(({ status }) => status !== 'pass')),
    [],
    'the example passes every check',
  );
  t.match(records.find(({ mode }) => mode === 'orchestrate').board, {
    plan: 'own',
    retries: 0,
    fault: { mended: true },
  });
});
