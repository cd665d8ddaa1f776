import { join } from 'node:path';
import { chooseModels } from '@benchpipe/prompts/models/choose';
import { fromJsonLines, root, scratch, tool } from '@benchpipe/testing';
import t from 'tap';

const read = async (t, content, ids = [], effort = undefined) => {
  const models = await chooseModels(ids, [join(scratch(t, { models: content }), 'models')], effort);
  return JSON.parse(JSON.stringify(models));
};

t.test('every way to write a list of ids gives the same models', async (t) => {
  for (const content of [
    'a/x:free\nb/y\n',
    '\ufeff# ours: the cheap ones\r\n\r\n  a/x:free  # note: free\r\nb/y\r\na/x:free',
    '["a/x:free", "b/y"]',
    '# ours\r- a/x:free\r- b/y\r',
    '---\n- a/x:free\n- b/y\n',
    'Models:\n  - id: a/x:free\n  - name: b/y\n',
    '{"models": [{"model": "a/x:free"}, "b/y"]}',
    'a/x:free:\nb/y: {}\n',
  ]) {
    t.strictSame(await read(t, content), [{ model: 'a/x:free' }, { model: 'b/y' }], JSON.stringify(content));
  }
});

t.test('every spelling of the settings gives the same model', async (t) => {
  const route = { baseUrl: 'http://h/v1', apiKeyEnv: 'KEY', agentModel: 'p/x', price: { input: 3, output: 0.5 } };
  for (const content of [
    '- { model: x, label: X, maker: M, effort: low, baseUrl: "http://h/v1", apiKeyEnv: KEY, agentModel: p/x, price: { input: 3, output: 0.5 } }',
    '- { id: x, name: X, vendor: M, reasoning: Low, base_url: "http://h/v1/", api-key-env: $KEY, agent_name: p/x, pricing: { Input: "3", Output: $0.50 } }',
    'endpoint: http://h/v1/chat/completions\nkeyEnv: KEY\nmodels:\n  x: { Label: X, Maker: M, effort: low, agentModel: p/x, cost: { input: 3, output: 0.5 } }',
  ]) {
    t.strictSame(await read(t, content), [{ model: 'x', label: 'X', maker: 'M', effort: 'low', route }]);
  }
});

t.test('a shared key stays with the shared endpoint', async (t) => {
  const models = await read(
    t,
    'defaults: { baseUrl: "http://a/v1", apiKeyEnv: A }\nmodels: [x, { id: y, url: "http://b/v1" }]',
  );
  t.strictSame(
    models.map(({ route }) => route),
    [{ baseUrl: 'http://a/v1', apiKeyEnv: 'A' }, { baseUrl: 'http://b/v1' }],
  );
});

t.test("a model's own settings win over the flags", async (t) => {
  t.strictSame(await read(t, '[{ id: x, effort: low }, { id: y, label: Y }]', ['y', 'z'], 'high'), [
    { model: 'x', effort: 'low' },
    { model: 'y', label: 'Y', effort: 'high' },
    { model: 'z', effort: 'high' },
  ]);
});

t.test('a mistake is named, and a key is never repeated', async (t) => {
  for (const [content, message] of [
    ['# none yet\n', /lists no models/],
    ['a/x\nb/y, c/z\n', /line 2: expected one model id/],
    ['- { id: x, prize: 3 }', /model 1: prize is not a known field; did you mean price\?$/],
    ['- { id: x, Endpiont: h }', /did you mean baseUrl\?$/],
    ['- { id: x, displayName: X }', /displayName is not a known field; use model, label, maker/],
    ['- { id: x, price: { in: 3, out: 1 } }', /price: in is not a known field; use input, output$/],
    ['- { label: X }', /models\[0\].model is missing/],
    ['- { id: x, price: { input: 3 } }', /price.output is missing/],
    ['- { id: x, price: { input: 0.000003, output: 0.000015 } }', /a million tokens/],
    ['- { id: x, baseUrl: "localhost:11434" }', /x: baseUrl must be a URL/],
    ['- { id: x, baseUrl: "http://me:sk-secret@h/v1" }', /must not hold a password/],
    ['- { id: x, apiKey: sk-secret }', /keep the key out of this file/],
    ['API_KEY: sk-secret\nmodels: [x]', /keep the key out of this file/],
    ['- { id: x, key: MY_KEY }', /name its variable with apiKeyEnv/],
    ['- { id: x, token: sk-secret }', /token is not a known field/],
    ['- { id: x, apiKeyEnv: sk-secret }', /name of an environment variable/],
    ['[{ id: x, label: A }, { id: x, label: B }]', /listed twice/],
    ['- { id: x, effort: high. }', /effort must match/],
    ['[a/x', /not valid YAML or JSON/],
  ]) {
    const error = await read(t, content).catch((error) => error);
    t.match(error.message, message);
    t.notMatch(error.message, /sk-secret/);
  }
});

t.test('the example file fills the records', async (t) => {
  const { stdout } = await tool('bench-prompt', ['tea-garden', '--models', join(root, 'examples/models/models.yaml')]);
  const records = fromJsonLines(stdout);
  t.equal(new Set(records.map(({ id }) => id)).size, 4);
  t.match(records[2], { label: 'Swift 2', maker: 'Example Labs', route: { apiKeyEnv: 'EXAMPLE_API_KEY' } });
  t.same(records[3].route.price, { input: 0, output: 0 });
});
