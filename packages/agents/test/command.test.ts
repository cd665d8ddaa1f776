import { sleeper, until } from '@benchpipe/testing/machine';
import fc from 'fast-check';
import t from 'tap';
import { anyAgentReader } from '../src/command/driver.ts';
import { reportIn } from '../src/output/reports.ts';
import { modelsMatching } from '../src/pi/models.ts';
import { setUp } from './helpers.ts';

const printing = (...events) => events.map((event) => `echo '${JSON.stringify(event)}'`).join('; ');

t.test('a command gets the prompt, the model and a state folder, and no stdin', async (t) => {
  const { turn, read } = setUp(t);
  const command = `cat; echo "$(cat "$BENCH_PROMPT_FILE")|$BENCH_MODEL|$BENCH_EFFORT|$BENCH_TASK" >> "$BENCH_STATE_DIR/turns"
    cp "$BENCH_STATE_DIR/turns" .`;
  const first = await turn({ command, model: `it's "$HOME"`, effort: 'max', env: { BENCH_TASK: 'W1-A' } });
  t.match(first, { status: 'ok', tokens: undefined, costUsd: undefined, effort: 'unknown' });
  await turn({ command, prompt: 'Again' });
  t.equal(read('turns'), `Do it|it's "$HOME"|max|W1-A\nAgain|a/x||\n`);
});

t.test('the output of other agents is read', async (t) => {
  const { turn } = setUp(t);
  const usage = { input_tokens: 10, cache_read_input_tokens: 90, output_tokens: 7 };
  const step = {
    type: 'step_finish',
    part: { cost: 0.25, tokens: { input: 5, output: 2, reasoning: 1, cache: { read: 5 } } },
  };
  const cases = [
    [
      [{ type: 'result', result: 'Built', total_cost_usd: 0.5, usage }],
      { status: 'ok', reply: 'Built', costUsd: 0.5, tokens: { input: 100, output: 7 } },
    ],
    [[{ type: 'result', is_error: true, result: 'Overloaded' }], { status: 'error', error: 'Overloaded' }],
    [[{ type: 'turn.completed', usage }], { status: 'ok', costUsd: undefined, tokens: { input: 10, output: 7 } }],
    [[{ type: 'turn.failed', error: { message: 'Quota' } }], { status: 'error', error: 'Quota' }],
    [[step, step], { status: 'ok', costUsd: 0.5, tokens: { input: 20, output: 6, reasoning: 2 } }],
    [
      [step, { type: 'error', error: { data: { message: 'Limit' } } }],
      { status: 'error', error: 'Limit', costUsd: 0.25 },
    ],
  ];
  for (const [events, expected] of cases) t.match(await turn({ command: printing(...events) }), expected);
  t.match(await turn({ command: `${printing(step, step)}; sleep 600`, maxCostUsd: 0.3 }), { status: 'cost-stop' });
  t.match(await turn({ command: 'no-such-agent' }), { status: 'error', error: /exit code 127: .*no-such-agent/ });
});

t.test('a command whose agent could not start any command is an error', async (t) => {
  const ran = (status, output) => ({
    type: 'item.completed',
    item: { type: 'command_execution', status, aggregated_output: output },
  });
  const [blocked, done] = [ran('failed', 'bwrap: setting up uid map: Permission denied'), { type: 'turn.completed' }];
  const { turn } = setUp(t);
  t.match(await turn({ command: printing(blocked, done) }), { status: 'error', error: /any command: bwrap: setting/ });
  t.match(await turn({ command: printing(blocked, ran('failed', '1 test failed'), done) }), { status: 'ok' });
});

t.test('what newer pi pays for outside its responses is counted', async (t) => {
  const usage = (total) => ({ input: 10, output: 1, cacheRead: 5, cost: { total } });
  const command = printing(
    { type: 'message_end', message: { role: 'assistant', stopReason: 'toolUse', usage: usage(0.01) } },
    { type: 'message_end', message: { role: 'toolResult', usage: usage(5) } },
    { type: 'compaction_end', result: { usage: usage(0.25) } },
    { type: 'message_end', message: { role: 'assistant', stopReason: 'stop', usage: usage(0.01) } },
  );
  t.match(await setUp(t).turn({ command }), {
    status: 'ok',
    costUsd: 5.27,
    tokens: { input: 60, cached: 20, output: 4 },
  });
  t.match(await setUp(t).turn({ command, maxCostUsd: 3 }), { status: 'cost-stop' });
});

t.test('keys are removed, and settings with names like theirs are not', async (t) => {
  Object.assign(process.env, { A_TOKEN: 'tok-0123456789', MAX_TOKENS: '10000000', SSH_KEY: '/home/me/id' });
  const { turn, log } = setUp(t);
  await turn({
    command: 'echo $A_TOKEN $MAX_TOKENS $SSH_KEY',
    flags: { passEnv: ['A_TOKEN', 'MAX_TOKENS', 'SSH_KEY'] },
  });
  t.equal(log(), '[key removed] 10000000 /home/me/id\n');
});

t.test('a signal stops the turn', async (t) => {
  const { sleep, count } = sleeper();
  const stop = new AbortController();
  const result = setUp(t).turn({ command: `setsid ${sleep}; true`, signal: stop.signal });
  await until(count);
  stop.abort();
  t.match(await result, { status: 'aborted' });
  t.equal(count(), 0);
});

t.test('an endless line is left out of the transcript', async (t) => {
  const { turn, log } = setUp(t);
  t.match(await turn({ command: 'head -c 20000000 /dev/zero; echo; printf last' }), { status: 'ok' });
  t.equal(log(), 'last\n');
});

t.test('no output makes a figure that a record would refuse', async (t) => {
  const type = fc.constantFrom('message_end', 'result', 'turn.completed', 'step_finish', 'error');
  const figures = fc.dictionary(fc.constantFrom('input', 'output', 'input_tokens', 'total', 'cost'), fc.jsonValue());
  const event = fc.record({
    type,
    usage: figures,
    total_cost_usd: fc.jsonValue(),
    part: fc.record({ tokens: figures, cost: fc.jsonValue() }),
    message: fc.record({ role: fc.constant('assistant'), usage: figures }),
  });
  const valid = (event) => {
    const { tokens, costUsd } = reportIn(JSON.stringify(event), anyAgentReader())?.usage ?? {};
    return [costUsd, ...Object.values(tokens ?? {})].every((n) => n === undefined || (typeof n === 'number' && n >= 0));
  };
  t.doesNotThrow(() => fc.assert(fc.property(event, valid), { seed: 1 }));
});

t.test('entries of enabledModels', async (t) => {
  const known = ['a/fast', 'a/fast-20250101', 'a/fast:free', 'hub/a/slow', 'b/slow'];
  t.same(modelsMatching('A/Fast:high', known), ['a/fast']);
  t.same(modelsMatching('a/fast:free', known), ['a/fast:free']);
  t.same(modelsMatching('a/*:low', known), ['a/fast', 'a/fast-20250101', 'a/fast:free', 'hub/a/slow']);
  t.same(modelsMatching('a/slow', known), ['hub/a/slow']);
  t.same(modelsMatching('2025', known), ['a/fast-20250101']);
  t.same(modelsMatching('gone', known), []);
});
