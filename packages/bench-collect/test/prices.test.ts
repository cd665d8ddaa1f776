import { listedPrice } from '@benchpipe/collectors/reply/price';
import { priceList } from '@benchpipe/prices';
import { record } from '@benchpipe/testing';
import t from 'tap';
import { asking, bench, priced, REPLY } from './helpers.ts';

const TUESDAY = new Date('2026-12-29T02:00Z');

t.test('the list goes by provider and model together', async (t) => {
  const price = async (url, model, tokens = 0) => (await priceList(url, model, TUESDAY))(tokens);
  t.match(await price('https://api.openai.com/v1', 'gpt-4o'), {
    input: 2.5,
    output: 10,
    cachedInput: 1.25,
    source: 'genai-prices',
  });
  const gemini = ['https://generativelanguage.googleapis.com/v1beta/openai', 'models/gemini-2.5-pro'];
  t.same([(await price(...gemini)).output, (await price(...gemini, 300_000)).output], [10, 15]);
  for (const url of [
    'http://localhost:11434/v1',
    'https://localhost/v1',
    'https://llm.example.test/v1',
    'https://api.mistral.ai/v1',
  ])
    t.equal(await price(url, 'gpt-4o'), undefined, url);
});

t.test('with no price, only a local server or a command runs, and only with no limit given', async (t) => {
  const { collect, requests, url } = await bench(t, REPLY);
  const refused = {
    exitCode: 3,
    records: [{ attempt: { status: 'error', error: /no price is known.*--price free/ } }],
  };
  // The same server, by an address that is not known for a local one.
  const far = asking('gpt-4o', { route: { baseUrl: url.replace('127.0.0.1', '[::ffff:7f00:1]') } });
  const direct = { env: { no_proxy: '*' } };
  t.match(await collect([far], [], direct), refused);
  t.match(await collect([asking('gpt-4o')], ['--budget', '0.01']), refused);
  t.match(await collect([asking('gpt-4o')], ['--max-cost', '3']), refused);
  t.match(
    await collect([record({ mode: 'build', prompt: { text: 'Go' } })], ['--agent-command', 'true', '--budget', '1']),
    refused,
  );
  t.equal(requests.length, 0);

  t.strictSame((await collect([asking('gpt-4o')])).attempts['gpt-4o'].costUsd, undefined);
  t.match(await collect([asking('gpt-4o')], ['--budget', '0.01']), { exitCode: 0 }, 'a stored run needs none');
  t.match((await collect([far], ['--price', 'Free', '--budget', '0'], direct)).attempts, {
    'gpt-4o': { costUsd: 0, priceSource: '--price' },
  });
});

t.test("--price caps the tokens, after a model's own price and before the endpoint's", async (t) => {
  const { collect, requests } = await bench(t, REPLY, { models: [priced('a'), priced('b')] });
  const records = [asking('a'), asking('b', { route: { price: { input: 0, output: 1 } } })];
  t.match((await collect(records, ['--price', '$0, $100', '--max-cost', '0.5', '--jobs', '1'])).attempts, {
    a: { costUsd: 0.02, priceSource: '--price' },
    b: { costUsd: 0.0002, priceSource: 'models file' },
  });
  t.same(
    requests.map(({ body }) => body.max_tokens),
    [5000, 500_000],
  );
  for (const [price, stderr] of [
    ['0,5,2', /point for decimals/],
    ['0.000001,0.00001', /looks like one a token/],
  ])
    t.match(await collect([], ['--price', price]), { exitCode: 2, stderr });
});

t.test('a command that reports no cost takes its whole limit from the budget', async (t) => {
  const records = [1, 2, 3].map((trial) => record({ mode: 'build', trial, prompt: { text: 'Go' } }));
  const args = ['--agent-command', 'true', '--price', '1,1', '--max-cost', '1', '--budget', '2', '--jobs', '1'];
  t.same((await (await bench(t, REPLY)).collect(records, args)).statuses, ['ok', 'ok', 'error']);
});

t.test("an endpoint's own list", async (t) => {
  const base = { prompt: '0.000001', completion: '0.000002' };
  const overrides = [
    { utc_days: ['saturday', 'sunday'], completion: '0.000001' },
    { utc_days: ['monday', 'tuesday'], utc_start: 100, utc_end: 400, completion: '0.000004' },
  ];
  const on = (day) => listedPrice({ ...base, overrides }, 10, new Date(`2026-12-${day}Z`)).output;
  t.same(['29T02:00', '29T05:00', '30T02:00', '27T02:00'].map(on), [4, 2, 2, 1]);
  t.match(listedPrice({ prompt: 0.3, completion: 1.2 }, 10, TUESDAY), { input: 0.3, output: 1.2 }, 'by the million');
  t.equal(listedPrice({ prompt: 0.003, completion: 0.015 }, 10, TUESDAY), undefined, 'perhaps by the thousand');

  const usage = { prompt_tokens: 1000, completion_tokens: 0.5e3, prompt_tokens_details: { cached_tokens: 800 } };
  const { collect } = await bench(
    t,
    { text: REPLY, usage },
    { models: [{ id: 'a', pricing: { ...base, input_cache_read: '0.0000001' } }] },
  );
  t.match((await collect([asking('a')])).attempts.a, { tokens: { input: 1000, cached: 800 }, listCostUsd: 0.00128 });
});
