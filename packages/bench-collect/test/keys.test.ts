import { endpointFor } from '@benchpipe/collectors/reply/endpoint';
import { shell } from '@benchpipe/testing';
import { chatServer } from '@benchpipe/testing/chat-server';
import t from 'tap';
import { asking, bench, REPLY } from './helpers.ts';

const env = { OPENROUTER_API_KEY: 'sk-or-secret', MINE: 'sk-mine-secret\r\n', OTHER: 'sk-other-secret' };
const keysSeen = ({ lookups, requests }) => [
  ...new Set([...lookups, ...requests].map(({ headers }) => headers.authorization)),
];

t.test("OpenRouter is the default, and its key is only OpenRouter's", async (t) => {
  t.has(endpointFor(undefined, {}), { name: 'https://openrouter.ai/api/v1', keyVariable: 'OPENROUTER_API_KEY' });
  for (const baseUrl of [
    'https://openrouter.ai.example.com/v1',
    'https://notopenrouter.ai/v1',
    'http://openrouter.ai/v1',
  ]) {
    t.equal(endpointFor({ baseUrl }, {}).keyVariable, undefined, baseUrl);
  }

  const server = await bench(t, REPLY);
  const routed = asking('b', { route: { apiKeyEnv: 'OPENROUTER_API_KEY' } });
  const { attempts } = await server.collect([asking('a'), routed], [], { env });
  t.match(attempts, { a: { status: 'ok' }, b: { status: 'error', error: /unless you add --api-key-env/ } });
  t.strictSame(keysSeen(server), [undefined]);
  await server.collect([routed], ['--api-key-env', 'OPENROUTER_API_KEY'], { env });
  t.equal(server.requests[1].headers.authorization, 'Bearer sk-or-secret');
});

t.test('each endpoint gets its own key and no other', async (t) => {
  const [usual, keyed, local] = [await bench(t, REPLY), await chatServer(t, REPLY), await chatServer(t, REPLY)];
  const records = [
    asking('a'),
    asking('b', { route: { baseUrl: keyed.url, apiKeyEnv: 'OTHER' } }),
    asking('c', { route: { baseUrl: `${local.url}/` } }),
  ];
  const { statuses } = await usual.collect(records, ['--api-key-env', 'MINE'], { env });
  t.same(statuses, ['ok', 'ok', 'ok']);
  t.strictSame([usual, keyed, local].map(keysSeen), [
    ['Bearer sk-mine-secret'],
    ['Bearer sk-other-secret'],
    [undefined],
  ]);
});

t.test('a missing key is one message, and stored runs need none', async (t) => {
  const { collect, requests } = await bench(t, REPLY);
  await collect([asking('a')], ['--api-key-env', 'MINE'], { env });
  const { exitCode, attempts, stderr } = await collect(
    ['a', 'b', 'c'].map((id) => asking(id)),
    ['--api-key-env', 'MINE'],
  );
  t.match(attempts, { a: { status: 'ok' }, b: { status: 'error' }, c: { status: 'error' } });
  t.same([exitCode, requests.length, stderr.match(/MINE is not set/g).length], [3, 1, 1]);
});

t.test('a refused key is one message, and is written nowhere', async (t) => {
  const { collect, requests, cwd } = await bench(t, ({ headers, number }) => ({
    status: number === 1 ? 400 : 401,
    json: { error: { message: `Request ${number} came with ${headers.authorization}` } },
  }));
  const records = [...'abcdefgh'].map((id) => asking(id));
  const { exitCode, statuses, stdout, stderr } = await collect(records, ['--api-key-env', 'MINE', '--jobs', '2'], {
    env,
  });
  t.same([exitCode, statuses, stderr.match(/refused the key in MINE/g).length], [3, Array(8).fill('error'), 1]);
  t.ok(requests.length <= 3);
  const stored = (await shell('cat runs/*/*/run.json', { cwd })).stdout;
  t.match(stored, /Bearer \[key\]/);
  t.notMatch(stdout + stderr + stored, /sk-mine/);
});

t.test('a key given in place of its variable is not repeated', async (t) => {
  const { exitCode, stderr } = await (await bench(t, REPLY)).collect([], ['--api-key-env', 'sk-mine-secret']);
  t.equal(exitCode, 2);
  t.notMatch(stderr, /sk-mine/);
});
