import { pathWithout } from '@benchpipe/testing/machine';
import t from 'tap';
import { chooseAgent } from '../src/index.ts';
import { nameAt, serverAt } from '../src/vetting.ts';
import { setUp } from './helpers.ts';

t.test("a maker's prefix is dropped for its own API only, where the model has its list price", async (t) => {
  const model = nameAt(undefined, 'anthropic', 'anthropic/claude-sonnet-4-6');
  t.match(await serverAt('https://api.anthropic.com', model), { isLocal: false, price: { input: 3, output: 15 } });
  t.equal(nameAt('https://openrouter.ai/api', 'anthropic', 'anthropic/claude-x'), 'anthropic/claude-x');
  t.same(await serverAt('http://127.0.0.1:1', model), { isLocal: true, price: undefined });
});

t.test('an agent that is unknown or not installed is named, with the remedy', async (t) => {
  t.throws(() => chooseAgent({ agent: 'aider' }), /one of pi, claude, codex, opencode, got "aider"/);
  process.env.PATH = pathWithout(t, 'claude', 'codex', 'opencode');
  for (const agent of ['claude', 'codex', 'opencode']) {
    const { error } = await setUp(t).turn({ flags: { agent } });
    t.match(error, new RegExp(`^${agent} is not on PATH: install it with "npm install -g \\S*${agent}`));
  }
});
