import { bash, say, scriptedPi, write } from '@benchpipe/testing/scripted-pi';
import t from 'tap';
import { boardIn, task, taskIn } from './boards.ts';

const MODEL = 'local/steady';
const WAVE = { tasks: [task('a', 1), task('b', 1), task('c', 1)] };
/** A response at the model's own cap of 16,384 tokens costs $0.25. */
const limitedTo = (usd) => ['--model', MODEL, '--no-inject-fault', '--max-cost', String(usd)];
const good = (id) => write({ [`${id}.txt`]: 'good\n' });

t.test('three builders that use every token they may stay within the limit together', async (t) => {
  const pi = await scriptedPi(t, {
    [MODEL]: ({ body }) => ({ ...bash('true'), usage: { input: 1000, output: body.max_completion_tokens } }),
  });
  const { attempt } = await boardIn(t, WAVE).run(limitedTo(0.6), pi.env);
  const billedUsd = pi.requests.reduce((sum, { body }) => sum + 0.003 + body.max_completion_tokens * 15e-6, 0);
  t.equal(attempt.status, 'cost-stop');
  t.ok(billedUsd > 0.58 && billedUsd <= 0.6, `$${billedUsd}`);
  t.equal(attempt.costUsd.toFixed(6), billedUsd.toFixed(6), 'no response was cut off and left out of the cost');
});

t.test('a builder waits for money that another has only reserved, and then gets its whole cap', async (t) => {
  // One answer needs more than a third of the money.
  const steps = (id) => [{ ...good(id), usage: { input: 1000, output: id === 'b' ? 10_000 : 100 } }, say('DONE')];
  const pi = await scriptedPi(t, { [MODEL]: ({ prompt }) => steps(taskIn(prompt)) });
  t.match(await boardIn(t, WAVE).run(limitedTo(0.44), pi.env), {
    attempt: { status: 'ok', costUsd: 0.1755 },
    board: { outcome: 'passed', retries: 0 },
  });
  t.same(
    pi.requests.map(({ body }) => body.max_completion_tokens),
    Array(6).fill(16_384),
  );
});

t.test('with money enough, all three ask at once', async (t) => {
  const waiting = [];
  const allHaveAsked = () =>
    new Promise((resolve) => {
      if (waiting.push(resolve) === 3) for (const release of waiting) release();
    });
  const pi = await scriptedPi(t, {
    [MODEL]: ({ prompt, step }) => (step === 0 ? allHaveAsked().then(() => good(taskIn(prompt))) : say('DONE')),
  });
  t.match(await boardIn(t, WAVE).run(limitedTo(1), pi.env), { board: { outcome: 'passed', complete: 3 } });
});
