import { readFileSync } from 'node:fs';
import t from 'tap';
import { chatServer } from '../packages/testing/src/chat-server.ts';
import { unpackCorpus } from '../packages/testing/src/corpus.ts';
import { needs, scratch, shell } from '../packages/testing/src/index.ts';

t.test('five tools in one pipe rank streamed games', needs('chromium'), async (t) => {
  const cwd = scratch(t);
  const games = new Map(unpackCorpus('idle', cwd).map(({ name, path }) => [name, readFileSync(path, 'utf8')]));
  const replies = { 'example/works': 'a1.html', 'example/cannot-sell': 'a1-x.html', 'example/stops': 'c8-x.html' };
  const server = await chatServer(t, ({ model }) => ({
    text: `Here it is.\n\n\`\`\`html\n${games.get(replies[model])}\n\`\`\`\n`,
    usage: { prompt_tokens: 140, completion_tokens: 8000, cost: 0.096 },
  }));
  const models = Object.keys(replies)
    .reverse()
    .map((model) => `--model ${model}`);
  const { stdout, exitCode } = await shell(
    `bench-prompt tea-garden ${models.join(' ')} | bench-collect --base-url ${server.url} | bench-verify-html | bench-score | bench-table`,
    { cwd },
  );
  t.equal(exitCode, 0);
  t.match(stdout, /Model +Checks +Coins at most +Time +Cost/);
  t.match(
    stdout,
    /example\/works +5 of 5 +[1-9]\d+ .*\$0\.096\n.*example\/cannot-sell +2 of 5 +0 .*\n.*example\/stops +1 of 5 +0 /,
  );
});
