import { renameSync } from 'node:fs';
import { join } from 'node:path';
import t from 'tap';
import { chatServer, fenced } from '../packages/testing/src/chat-server.ts';
import { fromJsonLines, needs, scratch, shell } from '../packages/testing/src/index.ts';
import { scriptedPi, write } from '../packages/testing/src/scripted-pi.ts';
import { exampleReply, read, recipesUnder } from './helpers.ts';

const button = (action) => `<!doctype html><html><h1>Counter</h1><button onclick="${action}">0</button></html>`;
const [WORKS, THROWS] = [button('this.textContent++'), button('count()')];

t.test("the manual's loop ends when the rounds run out, and pays nothing the second time", async (t) => {
  const server = await chatServer(t, ({ model, body }) =>
    fenced(model === 'example/learns' && body.messages.length > 1 ? WORKS : THROWS),
  );
  const cwd = scratch(t, { 'models.yaml': `baseUrl: ${server.url}\nmodels: [example/learns, example/stuck]` });
  await shell('bench-prompt smoke --models models.yaml | bench-collect | bench-verify-html > results.jsonl', { cwd });
  const [loop] = recipesUnder('Until all pass', 'repair');
  const { stdout, exitCode } = await shell(loop, { cwd });
  t.equal(exitCode, 0);
  t.match(stdout, /example\/learns +([34]) of 5 +5 of 5.*\n.*example\/stuck +\1 of 5 +\1 of 5.*up to round 4/s);
  t.match(server.requests.at(-1).body.messages.at(-1).content, /count is not defined.*press "Counter 0"/s);
  t.equal(server.requests.length, 2 + 2 + 1 + 1);
  t.equal((await shell(loop, { cwd })).stdout, stdout);
  t.equal(server.requests.length, 6);
});

t.test('pi builds Tea Garden, and mends it in a copy, after the store has moved', needs('bwrap'), async (t) => {
  const [broken, working] = ['crashes', 'steady'].map((name) => /```html\n(.*)\n```/s.exec(exampleReply(name))[1]);
  const pi = await scriptedPi(t, {
    'local/learns': ({ turn }) => [write({ 'index.html': turn === 0 ? broken : working })],
  });
  const cwd = scratch(t);
  const run = (script) => shell(script, { cwd, env: pi.env });
  const judge = 'bench-verify-files | bench-verify-html --no-advisory | bench-score';
  await run(`bench-prompt tea-garden --mode build --model local/learns | bench-collect | ${judge} > 1.jsonl`);
  renameSync(join(cwd, 'runs'), join(cwd, 'moved'));

  const other = await run('bench-prompt --repair 1.jsonl | bench-collect --dir moved --agent-command true');
  t.match(other, { exitCode: 3, stderr: 'the agent of its first round' });
  const { stdout } = await run(
    `bench-prompt --repair 1.jsonl | bench-collect --dir moved | ${judge} > 2.jsonl; bench-table 1.jsonl 2.jsonl`,
  );
  t.match(stdout, /Tea Garden, build mode.*local\/learns +1 of 5 +5 of 5 .*\$0.0090 +\$0.0090/s);
  t.match(pi.requests.at(-1), { turn: 1, prompt: /^I tried.*before initialization/s });
  const [{ mends, attempt }] = fromJsonLines(read(cwd, '2.jsonl'));
  t.equal(read(mends.workspace.replace('/runs/', '/moved/'), 'index.html'), broken, 'the first try is as it was');
  t.match(await run(`bench-verify-html --no-advisory --suite tea-garden ${attempt.workspace}`), { exitCode: 0 });
});

t.test('a command gets its state and the task again, and no link leads back to the first try', async (t) => {
  const AGENT = `if [ -e "$BENCH_STATE_DIR/seen" ]; then cp "$BENCH_PROMPT_FILE" link; else touch "$BENCH_STATE_DIR/seen"; echo first > note; ln -s "$PWD/note" link; mkfifo pipe; fi`;
  const cwd = scratch(t);
  const collect = 'bench-collect --no-sandbox --agent-command "$AGENT"';
  const { stdout } = await shell(
    `bench-prompt tea-garden --mode build --model a/x | ${collect} | bench-verify-html | bench-prompt --repair | ${collect}`,
    { cwd, env: { AGENT } },
  );
  const [{ mends, attempt }] = fromJsonLines(stdout);
  t.match(read(attempt.workspace, 'note'), /^Make a small idle game.*index.html does not exist/s);
  t.equal(read(mends.workspace, 'note'), 'first\n');
});
