import { once } from 'node:events';
import { createServer } from 'node:http';
import { json } from 'node:stream/consumers';
import { DIALECTS } from './dialects.ts';

/** Steps for a script. Any step may also carry `usage: { input, output, cached, reasoning }` and `finish` (a finish_reason). */
export const say = (text) => ({ text });
export const bash = (command) => ({ tools: [{ name: 'bash', arguments: { command } }] });
export const write = (files) => ({
  tools: Object.entries(files).map(([path, content]) => ({ name: 'write', arguments: { path, content } })),
});
export const refuse = (status, message) => ({ status, message });
export const hang = () => new Promise(() => {});

/**
 * Tool-calling models on loopback, named `provider/id`, that speak the API that they are asked in.
 *
 * A model's script is a list of steps, played from its start for each prompt and followed by "DONE"; or a function of
 * the request that returns (or resolves to) a step or such a list. A request is `{ model, prompt, turn, step, results,
 * body }`: the last prompt, how many came before it, the responses since it, and what their tools printed.
 */
export async function scriptedModel(t, scripts, usage = { input: 1000, output: 100 }) {
  const requests = [];
  const server = createServer(async (incoming, response) => {
    const [, provider, api] = /^\/([^/]+)\/.*?(\w+)(\?.*)?$/.exec(incoming.url) ?? [];
    const dialect = incoming.method === 'POST' && DIALECTS[api];
    if (!dialect) return response.writeHead(404).end();
    const body = await json(incoming);
    const model = `${decodeURIComponent(provider)}/${body.model}`;
    const request = { model, ...whereIn(dialect.messages(body)), body };
    requests.push({ ...request, headers: incoming.headers });
    const script = scripts[model];
    const played = typeof script === 'function' ? await script(request) : script;
    const step = (await (Array.isArray(played) ? played[request.step] : played)) ?? say('DONE');
    if (step.status) {
      response.writeHead(step.status, { 'content-type': 'application/json' });
      return response.end(JSON.stringify({ error: { message: step.message } }));
    }
    const events = dialect.events({ usage, ...step }, requests.length, body);
    const lines = events.map((event) =>
      event.type
        ? `event: ${event.type}\ndata: ${JSON.stringify(event)}`
        : `data: ${event.raw ?? JSON.stringify(event)}`,
    );
    response.writeHead(200, { 'content-type': 'text/event-stream' });
    response.end(`${lines.join('\n\n')}\n\n`);
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  t.teardown(() => server.close().closeAllConnections());
  const baseUrlOf = (provider) => `http://127.0.0.1:${server.address().port}/${encodeURIComponent(provider)}/v1`;
  return { baseUrlOf, requests };
}

function whereIn(messages) {
  const at = messages.findLastIndex(({ role }) => role === 'user');
  const since = messages.slice(at + 1);
  return {
    prompt: messages[at].text,
    turn: messages.slice(0, at).filter(({ role }) => role === 'user').length,
    step: since.filter(({ role }) => role === 'assistant').length,
    results: since.filter(({ role }) => role === 'tool').map(({ text }) => text),
  };
}
