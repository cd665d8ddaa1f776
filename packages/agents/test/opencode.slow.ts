import { becomeOrdinaryUser, installAgent, logIn } from '@benchpipe/testing/real-agents';
import { bash, refuse } from '@benchpipe/testing/scripted-model';
import t from 'tap';
import { testAgent, turnsOf } from './every-agent.ts';

const bin = await installAgent('opencode');
becomeOrdinaryUser();

await testAgent(t, 'opencode', bin, { id: 'steady', effortIn: (body) => body.reasoning_effort });

await t.test('its own list of models and prices, and a request that it is trying again', async (t) => {
  const { requests } = await logIn(t, 'opencode', bin, { busy: [bash('true'), refuse(503, 'busy now')] });
  t.match(await turnsOf(t, 'opencode').turn({ model: 'local/bus' }), {
    status: 'error',
    error: 'did you mean local/busy?',
  });
  const stop = new AbortController();
  const onProgress = ({ activity }) => activity === 'provider error' && stop.abort();
  t.match(
    await turnsOf(t, 'opencode').turn({ model: 'local/busy', signal: stop.signal, onProgress, timeoutMs: 60_000 }),
    {
      status: 'error',
      error: /provider failed: .*busy now/,
      costUsd: 0.0033,
      priceSource: 'opencode',
    },
  );
  t.notOk(
    requests[0].body.tools.some((tool) => tool.function.name === 'task'),
    'it has no subagent to spend unseen',
  );
});
