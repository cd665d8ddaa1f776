import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { record, root, toJsonLines } from '@benchpipe/testing';
import { becomeOrdinaryUser, installAgent, KEY, logIn } from '@benchpipe/testing/real-agents';
import { bash } from '@benchpipe/testing/scripted-model';
import { execa } from 'execa';
import t from 'tap';
import { testAgent, turnsOf } from './every-agent.ts';

const SONNET = 'claude-sonnet-4-6';
const bin = await installAgent('claude');

if (process.getuid() === 0) {
  await t.test('its refusal to run as root is reported, and nothing is sent', async (t) => {
    const { requests, cwd } = await logIn(t, 'claude', bin, { [SONNET]: [] });
    const input = toJsonLines([record({ mode: 'build', model: SONNET, prompt: { text: 'Do it' } })]);
    const collect = join(root, 'bin/bench-collect');
    const { exitCode, stdout } = await execa(collect, ['--agent', 'claude'], { cwd, input, reject: false });
    t.equal(exitCode, 3);
    t.match(JSON.parse(stdout).attempt, { status: 'error', error: /^claude will not start: .*root/ });
    t.same(requests, []);
  });
}
becomeOrdinaryUser();

await testAgent(t, 'claude', bin, { id: SONNET, effortIn: (body) => body.output_config.effort });

await t.test('the record has the model and effort that were sent, and a cost only where claude knows it', async (t) => {
  const { requests } = await logIn(t, 'claude', bin, { [SONNET]: [], 'claude-haiku-4-5': [], unheard: [] });
  const ask = (model, effort, prompt = 'Do it') => turnsOf(t, 'claude').turn({ model, effort, prompt });
  t.match(await ask(SONNET, 'xhigh'), { effort: 'high', costUsd: 0.00342, priceSource: 'claude' });
  t.equal(requests[0].body.output_config.effort, 'high');
  t.match(await ask('claude-haiku-4-5', 'high'), { status: 'ok', effort: 'unknown' });
  t.match(await ask('unheard'), { status: 'ok', costUsd: undefined, tokens: { input: 1000 } });
  t.match(await ask('sonnet'), { status: 'error', error: /would run claude-sonnet-\S+ for "sonnet"/ });
  t.match(await ask(SONNET, 'xhigh', '/cost'), { status: 'error', error: 'claude ended without a response' });
});

await t.test('what a subagent uses is counted', async (t) => {
  const given = { description: 'Look', prompt: 'Look around', subagent_type: 'general-purpose' };
  const script = ({ prompt }) => (prompt.includes('Do it') ? [{ tools: [{ name: 'Agent', arguments: given }] }] : []);
  const { requests } = await logIn(t, 'claude', bin, { [SONNET]: script });
  const { status, tokens } = await turnsOf(t, 'claude').turn({ model: SONNET });
  t.ok(requests.some(({ prompt }) => prompt.includes('Look around')));
  t.same([status, tokens.input, tokens.output], ['ok', requests.length * 1000, requests.length * 100]);
});

await t.test("a subscription's login is used, and kept once renewed; so is a key from a command", async (t) => {
  const claudeAiOauth = {
    accessToken: 'first-access-0123',
    refreshToken: 'first-refresh-0123',
    expiresAt: 4e12,
    scopes: ['user:inference', 'user:profile'],
  };
  const files = { '.claude/.credentials.json': JSON.stringify({ claudeAiOauth, mcpOAuth: { own: 'kept' } }) };
  const renew = bash(
    'cd "$CLAUDE_CONFIG_DIR"; sed -i "s/first-/second-/; s/user:profile/other/" .credentials.json; cat .credentials.json',
  );
  const { home, requests, editHome } = await logIn(t, 'claude', bin, { [SONNET]: [renew] }, files);
  editHome('.claude/settings.json', `"ANTHROPIC_API_KEY":"${KEY}",`, '');
  const { turn, log } = turnsOf(t, 'claude');
  t.match(await turn({ model: SONNET }), { status: 'ok' });
  t.equal(requests[0].headers.authorization, 'Bearer first-access-0123');
  t.same(JSON.parse(readFileSync(join(home, '.claude/.credentials.json'), 'utf8')), {
    claudeAiOauth: { ...claudeAiOauth, accessToken: 'second-access-0123', refreshToken: 'second-refresh-0123' },
    mcpOAuth: { own: 'kept' },
  });
  t.notMatch(log(), /second-(access|refresh)|mcpOAuth/);

  editHome('.claude/settings.json', '{', '{"apiKeyHelper":"cat ~/notes.txt",');
  await turnsOf(t, 'claude').turn({ model: SONNET });
  t.match(requests.at(-1).headers['x-api-key'], /^canary/);
});
