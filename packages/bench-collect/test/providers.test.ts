// What real providers have been reported to send.
import { once } from 'node:events';
import { createServer, request } from 'node:http';
import { readReply } from '@benchpipe/collectors/extract/reply';
import { effortUsed } from '@benchpipe/collectors/reply/effort';
import { httpFailure } from '@benchpipe/collectors/reply/failure';
import { mendRequest } from '@benchpipe/collectors/reply/mend';
import { proxyFor } from '@benchpipe/collectors/reply/proxy';
import { chunk, fenced } from '@benchpipe/testing/chat-server';
import t from 'tap';
import { asking, bench, benchOf, PAGE, priced, REPLY } from './helpers.ts';

const HALF = REPLY.slice(0, 80);
const LONG = { prompt_tokens: 100, completion_tokens: 30_000 };
const ending = (content, fields) => ({ events: [chunk({ content }), { choices: [{ delta: {}, ...fields }] }] });
const refusal = (error) => ({ status: 400, json: { error } });

t.test('whose doing an ending was', async (t) => {
  const cases = {
    'native error': [ending('', { finish_reason: 'stop', native_finish_reason: 'network_error' }), 'error'],
    'native error in mid-page': [
      ending(HALF, { finish_reason: 'stop', native_finish_reason: 'network_error' }),
      'error',
    ],
    'native unknown': [ending(HALF, { finish_reason: 'stop', native_finish_reason: 'upstream_disconnect' }), 'error'],
    'refusal as an error': [
      { events: [chunk({ content: HALF }), { error: { message: 'No', metadata: { error_type: 'refusal' } } }] },
      'no-artifact',
    ],
    'default cap': [
      ({ body }) => (body.max_tokens ? REPLY : { text: HALF, finish: 'length', usage: { completion_tokens: 512 } }),
      'ok',
    ],
    'billed in ticks': [{ text: REPLY, usage: { ...LONG, cost_in_usd_ticks: 38e6 } }, 'ok'],
    'nothing at all': [{ usage: null }, 'error'],
    'made up': [{ text: HALF, finish: 'server_restart' }, 'error'],
    'made up, after a whole page': [{ text: REPLY, finish: 'all_good' }, 'ok'],
    'done, in mid-page': [{ text: HALF, finish: 'end_turn' }, 'ok'],
    window: [{ text: HALF, finish: 'model_context_window_exceeded', usage: LONG }, 'truncated'],
    'native length': [
      ending(HALF, { finish_reason: 'stop', native_finish_reason: 'MAX_TOKENS', usage: LONG }),
      'truncated',
    ],
    ...Object.fromEntries(
      ['content_filter', 'SAFETY', 'sensitive'].map((finish) => [finish, [{ text: HALF, finish }, 'no-artifact']]),
    ),
    'error line': [{ events: ['error: {"code":400,"message":"the context is full"}\n\n'] }, 'error'],
    'usage in the choice': [ending(REPLY, { finish_reason: 'stop', usage: { ...LONG, cost: 0.25 } }), 'ok'],
    unstreamed: [
      ({ body }) =>
        body.stream || body.stream_options
          ? refusal({ message: 'Your organization must be verified.', param: 'stream' })
          : { json: { choices: [{ message: { content: REPLY }, finish_reason: 'stop' }] } },
      'ok',
    ],
  };
  const { collect, all } = await benchOf(
    t,
    Object.fromEntries(Object.entries(cases).map(([name, [answer]]) => [name, answer])),
  );
  const { attempts } = await collect(all, ['--retries', '0']);
  for (const [name, [, status]] of Object.entries(cases)) t.equal(attempts[name].status, status, name);
  t.equal(attempts['billed in ticks'].costUsd, 0.0038);
  t.match(attempts['error line'].error, 'the context is full');
  t.match(attempts['usage in the choice'], { costUsd: 0.25, tokens: { output: 30_000 } });
});

t.test('a context too small for a game is the fault of the set-up, and the next call asks again', async (t) => {
  let context = 4096;
  const script = () =>
    context ? { text: HALF, finish: 'length', usage: { prompt_tokens: 200, completion_tokens: context - 200 } } : REPLY;
  const { collect, requests } = await bench(t, script, {
    models: ['a', { id: 'short', top_provider: { max_completion_tokens: 3896 } }],
  });
  t.match(await collect([asking('a'), asking('short')]), {
    exitCode: 3,
    attempts: {
      a: { status: 'error', error: /at 4096 tokens: raise the server's context/ },
      short: { status: 'truncated' },
    },
  });
  t.equal(requests.length, 2);
  context = 0;
  t.same((await collect([asking('a')])).statuses, ['ok']);
});

t.test('a refused cap is lowered to what the server allows', async (t) => {
  const asked = { messages: [{ content: 'x'.repeat(200) }], stream: true, max_tokens: 299_997 };
  for (const [message, cap] of [
    ['Invalid max_tokens value, the valid range of max_tokens is [1, 8192]', 8192],
    ['max_tokens is too large: 299997. This model supports at most 16,384 completion tokens', 16_384],
    ['max_tokens: 299997 > 64000, which is the maximum allowed for acme-4-20250514', 64_000],
    ['maxOutputTokens: the supported range is from 1 (inclusive) to 65537 (exclusive)', 65_536],
    ["This model's maximum context length is 32768 tokens. You requested 300047 tokens (50 in the messages)", 32_668],
    ['Invalid value for max_tokens: limit is 16384', 16_384],
    ['Request too large for model `m` on tokens per minute (TPM): Limit 8000, Requested 300047', 7900],
    ['max_tokens is too large', 262_144],
  ]) {
    t.equal(mendRequest(asked, 400, message, `HTTP 400: ${message}`).request.max_tokens, cap, message);
  }
  const script = ({ body }) =>
    body.max_tokens > 8192
      ? refusal({ message: 'max_tokens must be in the range [1, 8192]' })
      : { text: HALF, finish: 'length', usage: { prompt_tokens: 100, completion_tokens: body.max_tokens } };
  const { collect, requests } = await bench(t, script, { models: [priced('a')] });
  t.same(
    [(await collect([asking('a')])).statuses, requests[1].body.max_tokens],
    [['truncated'], 8192],
    'its limit, not our money',
  );
});

t.test('a cap that was lowered for the account or the context is not the limit of the model', async (t) => {
  const lowering =
    (complaint) =>
    ({ body }) =>
      body.max_tokens > 8000
        ? complaint
        : { text: HALF, finish: 'length', usage: { prompt_tokens: 20, completion_tokens: body.max_tokens } };
  const { collect, all } = await benchOf(t, {
    rate: lowering({
      status: 413,
      json: { error: { message: 'Request too large on tokens per minute (TPM): Limit 8000' } },
    }),
    context: lowering({
      events: [{ error: { message: 'The maximum context length is 4096 tokens', type: 'invalid_request' } }],
    }),
  });
  t.match((await collect(all, ['--price', '1,1'])).attempts, {
    rate: { status: 'error', error: 'tokens a minute' },
    context: { status: 'error', error: "raise the server's context" },
  });
});

t.test('what may pass is told by its class, or by a wait', async (t) => {
  const wait = (statusCode, body = {}, headers = {}) =>
    httpFailure({ statusCode, headers }, JSON.stringify(body), {}).retryAfterMs;
  const saying = (message, more) => ({ error: { message, ...more } });
  t.same(
    [500, 507, 520, 522, 599, 408, 429].map((status) => wait(status)),
    Array(7).fill(0),
  );
  t.strictSame(
    [400, 402, 403, 404].map((status) => wait(status)),
    Array(4).fill(undefined),
  );
  t.equal(wait(429, [{ error: { details: [{}, { retryDelay: '20s' }] } }]), 20_000);
  t.equal(wait(429, saying('Please try again in 1m2.5s.')), 62_500);
  t.equal(wait(429, saying('Please try again in 250ms.')), 250);
  t.equal(wait(403, {}, { 'retry-after': '3' }), 3000);
  t.equal(wait(402, saying('Wait', { metadata: { limit_source: 'openrouter_in_flight_budget' } })), 0);
  t.equal(wait(429, saying('Pay', { type: 'insufficient_quota' })), undefined);
});

t.test('thinking is known in the marks of other families, and a fragment after prose is a page', async (t) => {
  const draft = fenced(`<!doctype html><html>${'<p>draft</p>'.repeat(50)}</html>`);
  for (const [opening, closing] of [
    ['<|channel>thought\n', '<channel|>'],
    ['<|channel|>analysis<|message|>', '<|end|><|start|>assistant<|channel|>final<|message|>'],
    ['[THINK]', '[/THINK]'],
    ['<seed:think>', '</seed:think>'],
    ['◁think▷', '◁/think▷'],
    ['<|START_THINKING|>', '<|END_THINKING|>'],
  ]) {
    for (const start of [opening, ''])
      t.same(readReply(`${start}${draft}${closing}${REPLY}`), { status: 'ok', reply: REPLY, html: PAGE }, closing);
    t.equal(readReply(opening + draft).status, 'no-artifact');
  }
  for (const reply of [`I added a <reasoning> panel.\n${REPLY}`, `${REPLY}I left out the </thought> marker.`])
    t.equal(readReply(reply).html, PAGE, 'a mark in a sentence');
  const fragment = '<div id="game"></div>\n<script>mood[THINK] = 1;</script>';
  t.equal(readReply(`Here is a <div> and its script:\n\n${fragment}\n\nEnjoy!`).html, fragment);
  t.equal(readReply('Put a `<script>` in it, and end it with `</script>`.').status, 'no-artifact');
});

t.test('an effort that the model does not list is not claimed', async (t) => {
  const used = (reasoning, asked = 'xhigh') => effortUsed(asked, { reasoning, supported_parameters: [] });
  t.same(
    [
      used({ supported_efforts: ['xhigh'] }),
      used({ supported_efforts: null }),
      used({ supported_efforts: ['high', 'low'] }),
      used({}),
      used(),
    ],
    ['xhigh', 'xhigh', 'unknown', 'unknown', 'unknown'],
  );
  t.same(
    ['llamacpp', 'library', 'vllm', 'openai'].map((owned_by) => effortUsed('high', { owned_by })),
    ['unknown', 'unknown', 'unknown', 'high'],
    'a chat template may ignore it',
  );
  const { collect } = await bench(t, REPLY, {
    models: [priced('a', { reasoning: { supported_efforts: ['high', 'low'] } })],
  });
  t.match(await collect([asking('a', { effort: 'xhigh' })]), {
    stderr: 'it lists high, low',
    records: [{ effort: 'xhigh', attempt: { effort: 'unknown' } }],
  });
  const llama = await bench(t, REPLY, { models: [{ id: 'model.gguf', owned_by: 'llamacpp' }] });
  t.match((await llama.collect([asking('any', { effort: 'high' })])).records, [
    { attempt: { status: 'ok', effort: 'unknown' } },
  ]);
});

t.test('the proxy variables mean what they mean to curl', async (t) => {
  const via = (url, env) => proxyFor(new URL(url), env)?.href;
  t.equal(via('https://a.test', { HTTPS_PROXY: '127.0.0.1:3128' }), 'http://127.0.0.1:3128/');
  t.equal(via('https://a.test', { all_proxy: 'proxy.test', http_proxy: 'other.test:1' }), 'http://proxy.test:1080/');
  t.equal(via('http://localhost:1', { http_proxy: 'proxy.test:80' }), undefined);
  const skips = (url) => !via(url, { https_proxy: 'proxy.test:1', NO_PROXY: 'a.test, .b.test,10.0.0.0/8,fd00::1' });
  t.same(
    ['a.test', 'x.a.test', 'b.test', '10.1.2.3', '[fd00::1]', 'xa.test', '11.0.0.1'].map((host) =>
      skips(`https://${host}`),
    ),
    [true, true, true, true, true, false, false],
  );

  const { collect, url } = await bench(t, REPLY);
  const seen = [];
  const proxy = createServer((incoming, response) => {
    seen.push(`${incoming.method} ${incoming.url}`);
    const onward = request(new URL(new URL(incoming.url).pathname, url), { method: incoming.method });
    incoming
      .pipe(onward)
      .on('response', (answer) => answer.pipe(response.writeHead(answer.statusCode, answer.headers)));
  }).on('connect', (incoming, client) => seen.push(`CONNECT ${incoming.url}`) && client.end('HTTP/1.1 403 No\r\n\r\n'));
  await once(proxy.listen(0, '127.0.0.1'), 'listening');
  t.teardown(() => proxy.close().closeAllConnections());
  const address = `127.0.0.1:${proxy.address().port}`;
  const env = { http_proxy: address, https_proxy: address, no_proxy: '', NO_PROXY: '' };
  const records = [
    asking('near'),
    ...['http', 'https'].map((scheme) => asking(scheme, { route: { baseUrl: `${scheme}://llm.test/v1` } })),
  ];
  t.same((await collect(records, ['--price', 'free', '--jobs', '1', '--retries', '0'], { env })).statuses, [
    'ok',
    'ok',
    'error',
  ]);
  t.same(
    [...new Set(seen)],
    ['GET http://llm.test/v1/models', 'POST http://llm.test/v1/chat/completions', 'CONNECT llm.test:443'],
  );
});
