import { once } from 'node:events';
import { createServer } from 'node:http';
import { chunk, fenced } from '@benchpipe/testing/chat-server';
import t from 'tap';
import { asking, bench, benchOf, costing, PAGE, priced, REPLY } from './helpers.ts';

const stop = chunk({}, 'stop');
const event = (value) => `data: ${JSON.stringify(value)}`;

t.test("OpenRouter's stream becomes an attempt", async (t) => {
  const usage = { prompt_tokens: 100, completion_tokens: 900, completion_tokens_details: { reasoning_tokens: 300 } };
  const listing = priced('a/x', {
    top_provider: { max_completion_tokens: 8000 },
    reasoning: { default_effort: 'medium' },
  });
  const answer = { text: REPLY, reasoning: fenced('<html><p>draft</p></html>'), usage: { ...usage, cost: 0.007 } };
  const { collect, requests, url, lookups } = await bench(t, answer, { models: [listing] });
  const given = [asking('a/x', { mine: [1] }), asking('a/x', { effort: 'high' })];
  const { exitCode, records } = await collect(given, ['--jobs', '1']);

  t.equal(exitCode, 0);
  const { startedAt, seconds, ...attempt } = records[0].attempt;
  t.strictSame(attempt, {
    status: 'ok',
    reply: REPLY,
    html: PAGE,
    tokens: { input: 100, output: 900, reasoning: 300 },
    costUsd: 0.007,
    listCostUsd: 0.0091,
    endpoint: url,
    effort: 'medium',
    priceSource: 'endpoint',
  });
  t.ok(Date.parse(startedAt) <= requests[0].at && seconds > 0);
  t.same(records[0].mine, [1]);
  t.strictSame(requests[0].body, {
    model: 'a/x',
    messages: [{ role: 'user', content: 'Make a game.' }],
    stream: true,
    stream_options: { include_usage: true },
    max_tokens: 8000,
  });
  t.same([requests[1].body.reasoning, records[1].attempt.effort], [{ effort: 'high' }, 'high']);
  t.equal(lookups.length, 1);
});

t.test('every way that servers send a good answer', async (t) => {
  const wire = Buffer.from(`: hello\r\n\r\n${event(chunk({ content: REPLY }))}\r\n\r\n${event(stop)}`);
  const parts = [
    { type: 'thinking', thinking: [] },
    { type: 'text', text: REPLY },
  ];
  const { collect, all } = await benchOf(t, {
    'byte-by-byte': { events: [...wire].map((byte) => Buffer.of(byte)) },
    'plain-json': { json: { choices: [{ message: { content: REPLY }, finish_reason: 'stop' }] } },
    parts: { events: [chunk({ content: parts }), stop] },
    'think-tags': `<think>${fenced('<html><p>draft</p></html>')}</think>\n${REPLY}`,
    'cut-before-usage': () => ({
      events: (function* () {
        yield* [chunk({ content: REPLY }), stop];
        throw new Error('cut');
      })(),
    }),
    'left-open': ({ closed }) => ({
      events: (async function* () {
        yield* [chunk({ content: REPLY }), stop, 'data: [DONE]\n\n'];
        await closed;
      })(),
    }),
  });
  const { attempts } = await collect(all);
  for (const { model } of all) t.has(attempts[model], { status: 'ok', html: PAGE, reply: REPLY }, model);
});

t.test("the provider's failures are errors, and the model's are not", async (t) => {
  const text = chunk({ content: REPLY });
  const { collect, all } = await benchOf(t, {
    'top-level': { events: [text, { error: { code: 502, message: 'Boom' } }] },
    'in-choice': {
      events: [text, { choices: [{ error: { code: 'server_error', message: 'Boom' }, finish_reason: 'error' }] }],
    },
    'then-stop': { events: [text, { error: { message: 'Boom' } }, stop] },
    'json-body': { json: { error: { message: 'Boom' } } },
    'named-event': { events: ['event: error\ndata: {"message":"Boom"}\n\n'] },
    'finish-error': { text: REPLY, finish: 'error' },
    'no-finish': { events: [text, 'data: [DONE]\n\n'] },
    damaged: { events: [text, 'data: {"choices":[{"del\n\n', stop] },
    portal: { events: ['<html>Sign in</html>'] },
    nothing: { events: [] },
    'no-credit': { status: 402 },
    length: { text: REPLY, finish: 'length', usage: { prompt_tokens: 100, completion_tokens: 16_000 } },
    prose: 'I would rather not.',
    'only-thought': { reasoning: REPLY },
    filtered: { finish: 'content_filter' },
  });
  const { attempts, exitCode } = await collect(all, ['--retries', '0']);
  const { length, prose, 'only-thought': thought, filtered, ...errors } = attempts;
  t.equal(Object.keys(errors).length, 11);
  for (const [model, { status, html }] of Object.entries(errors)) t.same([status, html], ['error', undefined], model);
  for (const model of ['top-level', 'in-choice', 'then-stop', 'json-body', 'named-event'])
    t.match(errors[model].error, /Boom/);
  t.match(errors['no-credit'].error, /402.*lower --max-cost/);
  t.same(
    [length, prose, thought, filtered].map(({ status }) => status),
    ['truncated', 'no-artifact', 'no-artifact', 'no-artifact'],
  );
  t.equal(exitCode, 3);
});

t.test('cost and tokens', async (t) => {
  const using = (usage) => ({ text: REPLY, usage: usage && { prompt_tokens: 100, completion_tokens: 200, ...usage } });
  const tiers = [
    { completion: '0.00002', min_prompt_tokens: 50 },
    { completion: '1', min_prompt_tokens: 200000 },
  ];
  const models = [
    ...['null-cost', 'beside', 'no-usage', 'own-key', 'own-price'].map((id) => priced(id)),
    { id: 'free', pricing: { prompt: '0', completion: '0' } },
    { id: 'unknown', pricing: { prompt: '-1', completion: '-1' } },
    { id: 'tiered', pricing: { prompt: '0', completion: '0.00001', overrides: tiers } },
  ];
  const answers = {
    'null-cost': using({ cost: null }),
    beside: using({ total_tokens: 1100 }),
    'no-usage': using(null),
    'own-key': using({ cost: 0.001, is_byok: true, cost_details: { upstream_inference_cost: 0.02 } }),
    'own-price': using({}),
    free: using({}),
    unknown: using({}),
    tiered: using({}),
  };
  const { collect, all } = await benchOf(t, answers, { models });
  all[4].route = { price: { input: 10, output: 100 } };
  const { attempts } = await collect(all);
  t.strictSame(Object.fromEntries(all.map(({ model }) => [model, attempts[model].costUsd])), {
    'null-cost': 0.0021,
    beside: 0.0101,
    'no-usage': undefined,
    'own-key': 0.021,
    'own-price': 0.021,
    free: 0,
    unknown: undefined,
    tiered: 0.004,
  });
  t.strictSame(attempts.beside.tokens, { input: 100, output: 1000, reasoning: 800 });
});

t.test("a strict server's complaints are met, but the effort is never dropped", async (t) => {
  const refusal = (message) => ({ status: 400, json: { error: { message } } });
  const { collect, all, requests } = await benchOf(t, {
    newer: ({ body }) =>
      body.max_tokens ? refusal("'max_tokens' is not supported. Use 'max_completion_tokens'.") : REPLY,
    smaller: ({ body }) => (body.max_tokens > 200_000 ? refusal('max_tokens is too large: at most 64000') : REPLY),
    older: ({ body }) => (body.stream_options ? refusal('Extra inputs are not permitted: stream_options') : REPLY),
    plain: refusal('Unsupported parameter: reasoning_effort'),
  });
  const given = all.map((record) => ({ ...record, effort: 'low', route: { price: { input: 1, output: 10 } } }));
  const { statuses } = await collect(given, ['--jobs', '1']);
  t.same(statuses, ['ok', 'ok', 'ok', 'error']);
  t.equal(requests[1].body.max_completion_tokens, requests[0].body.max_tokens);
  t.same(
    requests.map(({ body }) => body.reasoning_effort),
    Array(7).fill('low'),
  );
});

t.test('errors that may pass are tried again, and what they cost is kept', async (t) => {
  const firstThen = (first) => {
    const answers = [first];
    return () => answers.shift() ?? costing(0.02);
  };
  const lasting = { error: { message: 'Gone', availability: { retryable: false } } };
  const { collect, all, requests } = await benchOf(t, {
    busy: firstThen({ status: 429, headers: { 'retry-after': '2' } }),
    flagged: firstThen({ status: 404, json: { error: { message: 'Soon', availability: { retryable: true } } } }),
    billed: firstThen({
      events: [chunk({ content: 'a' }), { error: { code: 502, message: 'Boom' }, usage: { cost: 0.01 } }],
    }),
    cut: firstThen({ text: 'a', finish: null }),
    gone: firstThen({ status: 503, json: lasting }),
    wrong: firstThen({ status: 400 }),
    tomorrow: firstThen({ status: 429, headers: { 'retry-after': new Date(Date.now() + 864e5).toUTCString() } }),
    down: { status: 500 },
  });
  const { attempts, stderr } = await collect(all, ['--jobs', '8', '--retries', '1']);
  const of = (model) => requests.filter((request) => request.model === model);
  t.same(
    all.map(({ model }) => `${attempts[model].status} ${of(model).length}`),
    ['ok 2', 'ok 2', 'ok 2', 'ok 2', 'error 1', 'error 1', 'error 1', 'error 2'],
  );
  t.ok(of('busy')[1].at - of('busy')[0].at >= 1990);
  t.ok(Date.parse(attempts.busy.startedAt) - of('busy')[0].at >= 1990, "the wait is not the model's time");
  t.match(attempts.billed, { costUsd: 0.03, failedTries: [{ error: /Boom/, costUsd: 0.01 }] });
  t.match(stderr, /busy: trying again in 2 s: HTTP 429/);
});

t.test('an id that the endpoint does not list is never asked for', async (t) => {
  const models = ['acme/fast-1', 'pocket:latest', 'models/gem'];
  const { collect, asked } = await bench(t, REPLY, { models });
  const ids = ['acme/fats-1', 'acme/fast-1:free', 'acme/fast-1:nitro', 'pocket', 'gem'];
  const { exitCode, statuses, stderr } = await collect(
    ids.map((id) => asking(id)),
    ['--jobs', '1'],
  );
  t.same([exitCode, statuses, asked()], [3, ['error', 'error', 'ok', 'ok', 'ok'], ids.slice(2)]);
  t.match(stderr, /unknown model acme\/fats-1.*Did you mean acme\/fast-1\?/);
  t.same((await collect([asking('hidden')], ['--no-check-models'])).statuses, ['ok']);
});

t.test('a server that is not there is an error at once', async (t) => {
  const gone = createServer();
  await once(gone.listen(0, '127.0.0.1'), 'listening');
  const baseUrl = `http://127.0.0.1:${gone.address().port}/v1`;
  const { collect } = await bench(t, REPLY);
  await once(gone.close(), 'close');
  const { attempts } = await collect([asking('a', { route: { baseUrl } })]);
  t.match(attempts.a, { status: 'error', error: /connection to .* failed: .*ECONNREFUSED/ });
  t.equal(attempts.a.failedTries, undefined);
});
