import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { becomeOrdinaryUser, installAgent, logIn } from '@benchpipe/testing/real-agents';
import { bash, refuse } from '@benchpipe/testing/scripted-model';
import t from 'tap';
import { testAgent, turnsOf } from './every-agent.ts';

const bin = await installAgent('codex');
becomeOrdinaryUser();

// This one calls its tools from JavaScript, and the others of `testAgent` directly.
await testAgent(t, 'codex', bin, { id: 'gpt-6-sol', effortIn: (body) => body.reasoning.effort });

await t.test("a stop while it tries a request again is the provider's failure", async (t) => {
  const { editHome } = await logIn(t, 'codex', bin, { busy: () => refuse(500, 'busy') });
  editHome('.codex/config.toml', 'stream_max_retries = 0', 'stream_max_retries = 50');
  const stop = new AbortController();
  const onProgress = ({ activity }) => activity === 'provider error' && stop.abort();
  const result = await turnsOf(t, 'codex').turn({ model: 'busy', signal: stop.signal, onProgress });
  t.match(result, { status: 'error', error: /provider failed: Reconnecting/ });
});

await t.test('a config that it cannot load is reported before any request', async (t) => {
  const { editHome, requests } = await logIn(t, 'codex', bin, { any: [] });
  editHome('.codex/config.toml', 'request_max_retries = 0', 'wire_api = "pigeon"');
  t.match(await turnsOf(t, 'codex').turn({ model: 'any' }), { status: 'error', error: /will not start: .*pigeon/ });
  t.same(requests, []);
});

await t.test("a subscription's login is used, and kept once renewed", async (t) => {
  const claims = { exp: 4e9, 'https://api.openai.com/auth': { chatgpt_plan_type: 'plus', chatgpt_account_id: 'a' } };
  const jwt = (signature) => `e30.${Buffer.from(JSON.stringify(claims)).toString('base64url')}.${signature}`;
  const tokensOf = (age) => ({
    id_token: jwt('id'),
    access_token: jwt(`${age}-access`),
    refresh_token: `${age}-refresh-0123`,
    account_id: 'a',
  });
  const files = { '.codex/auth.json': JSON.stringify({ tokens: tokensOf('first'), last_refresh: new Date() }) };
  const renew = bash('sed -i s/first-/second-/ "$CODEX_HOME/auth.json"; cat "$CODEX_HOME/auth.json"');
  const { home, requests } = await logIn(t, 'codex', bin, { any: [renew] }, files);
  const { turn, log } = turnsOf(t, 'codex');
  t.match(await turn({ model: 'any' }), { status: 'ok' });
  t.equal(requests[0].headers.authorization, `Bearer ${jwt('first-access')}`);
  t.same(JSON.parse(readFileSync(join(home, '.codex/auth.json'), 'utf8')).tokens, tokensOf('second'));
  t.notMatch(log(), /second-(access|refresh)/);
});
