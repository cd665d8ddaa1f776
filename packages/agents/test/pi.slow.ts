import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { bash, hang, refuse, say, scriptedPi, write } from '@benchpipe/testing/scripted-pi';
import t from 'tap';
import { setUp } from './helpers.ts';

const pi = await scriptedPi(t, {
  'local/steady': [write({ 'a.txt': 'hi' }), bash('env; cat "$PI_CODING_AGENT_DIR/models.json"')],
  'local/steady-2': [say('the wrong model')],
  'local/down': () => refuse(401, `bad key ${pi.apiKey}`),
  'local/dear': () => ({ ...bash('true'), usage: { input: 200_000, output: 0 } }),
  'local/wordy': [{ ...say('and so on'), finish: 'length', usage: { input: 1000, output: 16_384 } }],
  'local/stuck': hang,
  'local/reader': ({ body }) => ({
    ...bash('seq 100000 101500'),
    usage: { input: Math.ceil(JSON.stringify(body).length / 3), output: 10 },
  }),
});
Object.assign(process.env, pi.env, { SOME_API_KEY: 'sk-"quoted"-0123456789' });

t.test('a turn reports usage, and the next one continues the conversation', async (t) => {
  const { turn, read, log, stateDir } = setUp(t, { 'AGENTS.md': 'Speak like a pirate' });
  const seen = [];
  const prompt = '--help @me it\'s "quoted"';
  const first = await turn({
    model: 'steady',
    effort: 'high',
    prompt,
    flags: { passEnv: ['SOME_API_KEY'] },
    onProgress: (now) => seen.push(now.activity),
  });
  t.match(first, { status: 'ok', reply: 'DONE', tokens: { input: 3000, output: 300 }, costUsd: 0.0135 });
  t.equal(read('a.txt'), 'hi');
  t.same(seen, ['starting', 'write', 'bash', 'finished']);
  t.match(pi.requests[0], { model: 'local/steady', prompt, body: { reasoning_effort: 'high' } });
  t.notMatch(JSON.stringify(pi.requests[0].body), 'pirate');
  for (const text of [log(), readFileSync(join(stateDir, 'session.jsonl'), 'utf8')]) {
    t.match(text, 'SOME_API_KEY=[key removed]');
    t.notMatch(text, '0123456789');
  }

  const second = await turn({ model: 'local/steady', prompt: 'Again' });
  t.match(second, { status: 'ok', tokens: { input: 3000 } }, 'only this turn is counted');
  t.match(pi.requests.at(-1), { prompt: 'Again', turn: 1 });
});

t.test('a provider failure is an error, though pi exits 0', async (t) => {
  const result = await setUp(t).turn({ model: 'local/down' });
  t.match(result, { status: 'error', error: /provider failed: 401.*bad key \[key removed\]/ });
  t.equal(result.costUsd, undefined);
});

t.test('limits', async (t) => {
  t.match(await setUp(t).turn({ model: 'local/dear', maxCostUsd: 1 }), { status: 'cost-stop', error: /\$1\.00/ });
  t.match(await setUp(t).turn({ model: 'local/wordy' }), { status: 'truncated', reply: 'and so on' });
  t.match(await setUp(t).turn({ model: 'local/stuck', timeoutMs: 1000 }), { status: 'timeout' });
});

t.test('a prompt that the money does not cover is not sent', async (t) => {
  // Each adds 12 kB to the last, so that they cost about $0.005, $0.017, $0.029 and $0.041.
  const { status, costUsd } = await setUp(t).turn({ model: 'local/reader', maxCostUsd: 0.085 });
  t.same([status, pi.requests.filter(({ model }) => model === 'local/reader').length], ['cost-stop', 3]);
  t.ok(costUsd <= 0.085, `$${costUsd}`);
});

t.test('a budget for thinking is lowered with the cap, or the request is not sent', async (t) => {
  const model = { api: 'anthropic-messages', maxTokens: 64_000 };
  const claude = await scriptedPi(t, { 'local/thinker': () => refuse(400, 'seen') }, { model });
  Object.assign(process.env, claude.env);
  t.teardown(() => Object.assign(process.env, pi.env));
  const ask = (maxCostUsd) => setUp(t).turn({ model: 'local/thinker', effort: 'high', maxCostUsd });
  await ask(3);
  await ask(0.1);
  t.match(await ask(0.015), { status: 'cost-stop' });
  const [ample, tight, ...more] = claude.requests.map(({ body }) => body);
  t.match(ample, { max_tokens: 48_384, thinking: { budget_tokens: 16_384 } });
  t.ok(tight.max_tokens > 5000 && tight.max_tokens * 15e-6 < 0.1, `a cap of ${tight.max_tokens}`);
  t.same([tight.thinking.budget_tokens, more], [tight.max_tokens - 1024, []]);
});

t.test('what pi would guess at is refused before it starts', async (t) => {
  const { turn, transcript } = setUp(t);
  t.match(await turn({ model: 'local/stead' }), {
    status: 'error',
    error: 'did you mean local/steady, local/steady-2?',
  });
  t.match(await turn({ model: 'local/steady', effort: 'max' }), { status: 'error', error: /one of off, .* got "max"/ });
  t.notOk(existsSync(transcript));
});

t.test('a model without a price has no cost, unless one is given', async (t) => {
  Object.assign(process.env, (await scriptedPi(t, { 'local/steady': [] }, { model: { cost: undefined } })).env);
  const { turn } = setUp(t);
  t.equal((await turn({ model: 'local/steady' })).costUsd, undefined);
  t.match(await turn({ model: 'local/steady', price: { input: 1, output: 10 } }), {
    costUsd: 0.002,
    listCostUsd: 0.002,
  });
});
