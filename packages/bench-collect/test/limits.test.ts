import { readdirSync } from 'node:fs';
import { listedPrice } from '@benchpipe/collectors/reply/price';
import { Budget } from '@benchpipe/collectors/run/budget';
import { chunk } from '@benchpipe/testing/chat-server';
import fc from 'fast-check';
import t from 'tap';
import { asking, bench, costing, gate, priced, REPLY, stalling } from './helpers.ts';

const models = [priced('a'), priced('short', { top_provider: { max_completion_tokens: 1000 } })];
const trials = (model, count) => Array.from({ length: count }, (_, at) => asking(model, { trial: at + 1 }));

/** Writes until it has used every token that it was allowed. */
const toTheCap = ({ body }) => ({ finish: 'length', usage: { prompt_tokens: 10, completion_tokens: body.max_tokens } });

t.test('--max-cost caps the tokens, and only raising it asks again', async (t) => {
  const { collect, requests, asked } = await bench(t, toTheCap, { models });
  const run = (usd) => collect([asking('a'), asking('short')], ['--max-cost', usd, '--jobs', '1']);
  const { statuses, exitCode, attempts } = await run('0.05');
  t.same([statuses, exitCode], [['cost-stop', 'truncated'], 0]);
  t.ok(attempts.a.costUsd <= 0.05 && requests[0].body.max_tokens > 4950);
  await run('0.05');
  await run('0.01');
  await run('0.06');
  t.same(asked(), ['a', 'short', 'a']);
});

t.test('a length stop far below the cap is not about money', async (t) => {
  const { collect } = await bench(t, { text: 'a', finish: 'length' }, { models });
  t.same((await collect([asking('a')])).statuses, ['truncated']);
});

t.test('a stream that ignores the cap is closed, and its bill is fetched', async (t) => {
  function* endless() {
    for (;;) yield chunk({ reasoning: 'hmm '.repeat(100) });
  }
  const bills = [undefined, { data: { total_cost: 0.5, native_tokens_prompt: 9, native_tokens_completion: 49000 } }];
  const get = (url) => url.searchParams.get('id') === 'gen-1' && bills.shift();
  const script = ({ number }) => ({ events: endless(), headers: number === 1 ? { 'x-generation-id': 'gen-1' } : {} });
  const { collect } = await bench(t, script, { models, get });
  const { records } = await collect(trials('a', 2), ['--max-cost', '0.01', '--jobs', '1']);
  t.has(records[0].attempt, { status: 'cost-stop', costUsd: 0.5, tokens: { output: 49000 } });
  t.has(records[1].attempt, { status: 'cost-stop', estimated: true });
  t.ok(records[1].attempt.costUsd > 0.01);
});

t.test('--timeout ends a silent run, and only raising it asks again', async (t) => {
  const script = ({ number, closed }) => (number === 1 ? { events: stalling('Here', closed) } : REPLY);
  const { collect, requests } = await bench(t, script);
  const statusWith = async (...args) => (await collect([asking('a')], args)).statuses[0];
  t.same(
    [await statusWith('--timeout', '2s'), await statusWith('--timeout', '2', '--max-cost', '9')],
    ['timeout', 'timeout'],
  );
  t.same([await statusWith('--timeout', '5m'), requests.length], ['ok', 2]);
});

t.test('--budget bounds the call, and the next call goes on', async (t) => {
  const { collect, requests } = await bench(t, costing(0.02), { models });
  const run = () => collect(trials('a', 4), ['--budget', '0.05']);
  const { exitCode, statuses, stderr } = await run();
  t.same([exitCode, statuses.sort(), requests.length], [3, ['error', 'error', 'ok', 'ok'], 2]);
  t.equal(stderr.match(/--budget/g).length, 1);
  t.same([(await run()).statuses, requests.length], [Array(4).fill('ok'), 4]);
});

t.test('a run that the budget cuts short is not held against the model', async (t) => {
  const { collect, requests } = await bench(t, toTheCap, { models });
  const { records } = await collect([asking('a')], ['--budget', '0.05']);
  t.match(records[0].attempt, { status: 'error', error: /--budget/ });
  t.ok(requests[0].body.max_tokens <= 5000);
});

t.test('runs whose worst cases fit the budget go at once', async (t) => {
  const { open, opened } = gate();
  const { collect, received } = await bench(t, () => ({ events: stalling(REPLY, opened) }), { models });
  received(4).then(open);
  t.same((await collect(trials('short', 4), ['--budget', '0.05'])).statuses, Array(4).fill('ok'));
});

t.test('no order of runs passes the budget', async (t) => {
  const cents = fc.integer({ min: 0, max: 100 });
  const runs = fc.array(fc.record({ worst: cents, used: cents, turns: fc.nat(5), kind: fc.constantFrom('a', 'b') }));
  const property = fc.asyncProperty(cents, runs, async (total, all) => {
    const budget = new Budget(total);
    const spend = async ({ worst, used, turns, kind }) => {
      const share = await budget.take(kind, worst);
      for (let turn = 0; turn < turns; turn++) await null;
      share.settle(Math.min(worst, used, share.limitUsd));
    };
    await Promise.allSettled(all.map(spend));
    return budget.spentUsd <= total;
  });
  await t.resolves(fc.assert(property, { seed: 1 }));
});

t.test('--dry-run gives the worst case of what is missing, and touches nothing', async (t) => {
  const { collect, requests, cwd } = await bench(t, REPLY, { models: [...models, 'local'] });
  const records = [...trials('a', 2), asking('short'), asking('local')];
  const { exitCode, stdout, stderr } = await collect(records, ['--dry-run']);
  t.same([exitCode, stdout, requests.length, readdirSync(cwd)], [0, '', 0, []]);
  t.match(stderr, /a: 2 to run, worst case \$6\.00/);
  t.match(stderr, /0 stored, 4 to run, worst case \$6\.01 plus 1 with no price/);
  await collect(trials('a', 1));
  t.match(
    (await collect(records, ['--dry-run', '--budget', '2'])).stderr,
    /no price is known for local.*1 stored, 2 to run, worst case \$3\.01.*stops it at \$2/s,
  );
  t.equal((await collect([asking('typo')], ['--dry-run'])).exitCode, 3);
});

t.test('a price for a time of day holds in its hours, past midnight too', async (t) => {
  const pricing = { prompt: '1', completion: '4', overrides: [{ utc_start: 1630, utc_end: 30, completion: '2' }] };
  const at = (time) => listedPrice(pricing, 10, new Date(`2026-01-05T${time}Z`)).output;
  t.same(['16:29', '16:30', '00:29', '00:30'].map(at), [4, 2, 2, 4]);
});

t.test('failed tries draw on the limits, and stay on the record when the money ends', async (t) => {
  const { collect, requests } = await bench(
    t,
    { events: [{ error: { message: 'Boom' }, usage: { cost: 0.03 } }] },
    { models },
  );
  t.match((await collect([asking('a')], ['--budget', '0.05'])).attempts.a, { error: /--budget/, costUsd: 0.03 });
  t.match((await collect([asking('a', { trial: 2 })], ['--max-cost', '0.03'])).attempts.a, {
    error: /Boom/,
    costUsd: 0.03,
  });
  t.equal(requests.length, 2);
});
