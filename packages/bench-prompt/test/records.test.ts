import { join } from 'node:path';
import { fromJsonLines, scratch, shell, tool } from '@benchpipe/testing';
import t from 'tap';

const prompt = async (...args) => fromJsonLines((await tool('bench-prompt', args)).stdout);

t.test('a record for each model and trial, trial by trial', async (t) => {
  const records = await prompt('tea-garden', '--model', 'a/x', '--model', 'b/y', '--model', 'a/x', '--trials', '2');
  t.same(
    records.map(({ model, trial }) => `${model} ${trial}`),
    ['a/x 1', 'b/y 1', 'a/x 2', 'b/y 2'],
  );
  t.match(records[0], { v: 1, suite: 'tea-garden', mode: 'reply', prompt: { text: /Tea Garden/, sha256: /^\w{64}$/ } });
  t.equal(new Set(records.map(({ id }) => id)).size, 4);
});

t.test('the id follows from what was asked, and from nothing else', async (t) => {
  const dir = scratch(t, { clean: 'One\nTwo\n', windows: '\ufeffOne\r\nTwo\r\n' });
  const idWith = async (...args) => (await prompt('tea-garden', '--model', 'a/x', ...args))[0].id;
  const [plain, again, tagged, effort, shouted, clean, windows] = await Promise.all([
    idWith(),
    idWith('--model', 'b/y', '--trials', '3'),
    idWith('--tag', '007'),
    idWith('--effort', 'high'),
    idWith('--effort', 'HIGH'),
    idWith('--prompt-file', join(dir, 'clean')),
    idWith('--prompt-file', join(dir, 'windows')),
  ]);
  t.same([again, shouted, windows], [plain, effort, clean]);
  t.equal(new Set([plain, tagged, effort, clean]).size, 4);
});

t.test('a plan comes before the board that may run it', async (t) => {
  const records = await prompt('flip-match', '--model', 'a/x', '--mode', 'orchestrate', '--mode', 'Plan');
  t.same(
    records.map(({ mode }) => mode),
    ['plan', 'orchestrate'],
  );
});

t.test('--text prints the prompt that a record holds', async (t) => {
  const [{ prompt: sent }] = await prompt('tea-garden', '--model', 'a/x');
  t.equal((await tool('bench-prompt', ['tea-garden', '--text'])).stdout, sent.text);
});

t.test("a user's own suite travels in its records", async (t) => {
  const dir = scratch(t, { 'own.yaml': 'name: own\nprompt: Make a clock.\nchecks: [{ id: loads }]\n' });
  const [record] = await prompt(join(dir, 'own.yaml'), '--model', 'a/x');
  t.match(record, { suite: 'own', prompt: { text: 'Make a clock.' }, definition: { checks: [{ id: 'loads' }] } });
});

t.test('bad usage is one line and exit 2', async (t) => {
  const some = ['tea-garden', '--model', 'a/x'];
  for (const [args, message] of [
    [[], /name a suite/],
    [['tea-party', '--model', 'a/x'], /no suite is named "tea-party"/],
    [['tea-garden'], /at least one model/],
    [['tea-garden', '--model', ' '], /--model is empty/],
    [[...some, '--trials', '0'], /--trials must be a whole number from 1, got "0"/],
    [[...some, '--mode', 'plan'], /--mode must be one of reply, build/],
    [[...some, '--tag', ''], /--tag is empty/],
    [[...some, '--prompt-file', 'nowhere.txt'], /nowhere.txt: no such file/],
  ]) {
    const { exitCode, stdout, stderr } = await tool('bench-prompt', args);
    t.same([exitCode, stdout, stderr.split('\n').length], [2, '', 1], args.join(' '));
    t.match(stderr, message);
  }
});

t.test('it ends quietly when the reader leaves, and cuts nothing for a slow one', async (t) => {
  const early = await shell('bench-prompt tea-garden --model a/x --trials 100000000 | head -1');
  t.same([early.exitCode, early.stderr, fromJsonLines(early.stdout).length], [0, '', 1]);
  const slow = await shell(
    'bench-prompt tea-garden --model a/x --trials 500 | while read -r line; do echo; done | wc -l',
  );
  t.equal(slow.stdout.trim(), '500');
});
