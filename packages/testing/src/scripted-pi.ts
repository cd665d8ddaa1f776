import { once } from 'node:events';
import { createServer } from 'node:http';
import { json } from 'node:stream/consumers';
import { scratch } from './index.ts';

/** Steps for a script. Any step may also carry `usage: { input, output }` and `finish` (a finish_reason). */
export const say = (text) => ({ text });
export const bash = (command) => ({ tools: [{ name: 'bash', arguments: { command } }] });
export const write = (files) => ({
  tools: Object.entries(files).map(([path, content]) => ({ name: 'write', arguments: { path, content } })),
});
export const refuse = (status, message) => ({ status, message });
export const hang = () => new Promise(() => {});

/**
 * A tool-calling model on loopback, and a pi config folder that knows only it. Pass `env` to whatever runs pi.
 *
 *     const pi = await scriptedPi(t, { 'local/steady': [write({ 'a.txt': 'hi' }), bash('cat a.txt')] });
 *
 * A model's script is a list of steps, played from its start for each prompt and followed by "DONE"; or a function of
 * the request that returns (or resolves to) a step or such a list. A request is `{ model, prompt, turn, step, results,
 * body }`: the last prompt, how many came before it, the responses since it, and what their tools printed.
 * Each response costs 1000 tokens in and 100 out, which is $0.0045. pi does not retry unless `settings` says so.
 */
export async function scriptedPi(t, scripts, { settings = {}, apiKey = 'scripted-key-0123456789', model = {} } = {}) {
  const requests = [];
  const names = Object.keys(scripts);
  const server = createServer(async (incoming, response) => {
    const body = await json(incoming);
    const request = describe(`${decodeURIComponent(incoming.url.split('/')[1])}/${body.model}`, body);
    requests.push({ ...request, headers: incoming.headers });
    const script = scripts[request.model];
    const played = typeof script === 'function' ? await script(request) : script;
    respond(response, (await (Array.isArray(played) ? played[request.step] : played)) ?? say('DONE'), requests.length);
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  t.teardown(() => server.close().closeAllConnections());

  const providers = {};
  for (const name of names) {
    const [provider, ...id] = name.split('/');
    const baseUrl = `http://127.0.0.1:${server.address().port}/${encodeURIComponent(provider)}/v1`;
    providers[provider] ??= { baseUrl, api: 'openai-completions', apiKey, models: [] };
    const cost = { input: 3, output: 15, cacheRead: 0, cacheWrite: 0 };
    providers[provider].models.push({ id: id.join('/'), reasoning: true, cost, ...model });
  }
  const retry = { enabled: false, provider: { maxRetries: 0 } };
  const dir = scratch(t, {
    'models.json': JSON.stringify({ providers }),
    'settings.json': JSON.stringify({ enabledModels: names, retry, ...settings }),
  });
  const env = { PI_CODING_AGENT_DIR: dir, PI_OFFLINE: '1', PI_SKIP_VERSION_CHECK: '1', PI_TELEMETRY: '0' };
  return { env, dir, requests, apiKey };
}

function describe(model, body) {
  const textOf = ({ content }) => (Array.isArray(content) ? content.map((part) => part.text).join('') : content);
  const at = body.messages.findLastIndex(({ role }) => role === 'user');
  const since = body.messages.slice(at + 1);
  return {
    model,
    prompt: textOf(body.messages[at]),
    turn: body.messages.slice(0, at).filter(({ role }) => role === 'user').length,
    step: since.filter(({ role }) => role === 'assistant').length,
    results: since.filter(({ role }) => role === 'tool').map(textOf),
    body,
  };
}

function respond(response, { status, message, text, tools, finish, usage = { input: 1000, output: 100 } }, serial) {
  if (status) {
    response.writeHead(status, { 'content-type': 'application/json' });
    return response.end(JSON.stringify({ error: { message } }));
  }
  const calls = tools?.map((tool, index) => ({
    index,
    id: `call_${serial}_${index}`,
    type: 'function',
    function: { name: tool.name, arguments: JSON.stringify(tool.arguments) },
  }));
  const chunks = [
    { choices: [{ index: 0, delta: { role: 'assistant', content: text, tool_calls: calls } }] },
    { choices: [{ index: 0, delta: {}, finish_reason: finish ?? (calls ? 'tool_calls' : 'stop') }] },
    { choices: [], usage: { prompt_tokens: usage.input, completion_tokens: usage.output } },
  ];
  response.writeHead(200, { 'content-type': 'text/event-stream' });
  response.end(`${chunks.map((chunk) => `data: ${JSON.stringify(chunk)}\n\n`).join('')}data: [DONE]\n\n`);
}
