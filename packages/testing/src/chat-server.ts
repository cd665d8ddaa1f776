// A scripted model behind an OpenAI-compatible endpoint on loopback.
import { once } from 'node:events';
import { createServer } from 'node:http';
import { json } from 'node:stream/consumers';
import { setImmediate } from 'node:timers/promises';

export interface Answer {
  text?: string;
  reasoning?: string;
  toolCalls?: { name: string; arguments: object }[];
  /** `stop` by default, or `tool_calls` when there are some. null ends the stream without one. */
  finish?: string | null;
  /** As the provider sends it. null sends none. */
  usage?: object | null;
  /** With `json`, a plain body instead of a stream. */
  status?: number;
  json?: unknown;
  headers?: Record<string, string>;
  /** The whole stream instead: an object is sent as an event, and a string or buffer as it is. */
  events?: Iterable<unknown> | AsyncIterable<unknown>;
}

export interface ChatRequest {
  // biome-ignore lint/suspicious/noExplicitAny: whatever the client sent
  body: any;
  model: string;
  headers: Record<string, string | string[] | undefined>;
  /** From 1, among all chat requests. */
  number: number;
  at: number;
  /** Resolves when the response has ended or the client has gone. */
  closed: Promise<unknown>;
}

export interface ServerOptions {
  /** What `GET /models` lists, as ids or whole entries. Without it, that is a 404. */
  models?: (string | object)[];
  /** Answers any other GET with JSON, or with a 404 by returning nothing. */
  get?: (url: URL) => unknown;
}

type Script = string | Answer | ((request: ChatRequest) => string | Answer | Promise<string | Answer>);

/** Starts a server that lives until `t` ends. `url` is its base URL, and `received(n)` waits for the nth chat request. */
export async function chatServer(t, script: Script, { models, get }: ServerOptions = {}) {
  const requests: ChatRequest[] = [];
  const lookups: { path: string; headers: object }[] = [];
  const server = createServer(async (incoming, response) => {
    const url = new URL(incoming.url, 'http://127.0.0.1');
    const { headers } = incoming;
    if (incoming.method === 'GET') {
      lookups.push({ path: incoming.url, headers });
      const listed = models && { data: models.map((id) => (typeof id === 'string' ? { id } : id)) };
      const found = url.pathname === '/v1/models' ? listed : get?.(url);
      return send(response, found ? { json: found } : NOT_FOUND);
    }
    if (url.pathname !== '/v1/chat/completions') return send(response, NOT_FOUND);
    const body = await json(incoming).catch(() => undefined);
    if (!body) return response.destroy();
    const closed = once(response, 'close');
    const request = { body, model: body.model, headers, number: requests.length + 1, at: Date.now(), closed };
    requests.push(request);
    server.emit('chat');
    const answer = typeof script === 'function' ? await script(request) : script;
    await send(response, typeof answer === 'string' ? { text: answer } : answer, closed);
  });
  server.requestTimeout = 0;
  await once(server.listen(0, '127.0.0.1'), 'listening');
  t.teardown(() => {
    server.close();
    server.closeAllConnections();
  });
  const received = async (count: number) => {
    while (requests.length < count) await once(server, 'chat');
  };
  return { url: `http://127.0.0.1:${server.address().port}/v1`, requests, lookups, received };
}

/** One streamed event. */
export const chunk = (delta: object, finish: string | null = null) => ({
  id: 'chatcmpl-1',
  object: 'chat.completion.chunk',
  choices: [{ index: 0, delta, finish_reason: finish }],
});

/** A reply that holds `html` as the prompts ask. */
export const fenced = (html: string) => `Here it is.\n\n\`\`\`html\n${html}\n\`\`\`\n`;

const NOT_FOUND = { status: 404, json: { error: { message: 'Not found' } } };

async function send(response, answer: Answer, closed?: Promise<unknown>) {
  const streamed = answer.json === undefined && answer.status === undefined;
  const type = streamed ? 'text/event-stream' : 'application/json';
  response.writeHead(answer.status ?? 200, { 'content-type': type, ...answer.headers });
  if (!streamed) return response.end(JSON.stringify(answer.json ?? { error: { message: 'Scripted failure' } }));
  try {
    for await (const event of answer.events ?? eventsOf(answer)) {
      if (response.destroyed) return;
      const raw = typeof event === 'string' || Buffer.isBuffer(event);
      const bytes = raw ? event : `data: ${JSON.stringify(event)}\n\n`;
      await Promise.race([new Promise((resolve) => response.write(bytes, resolve)), closed]);
      // A write can call back with no turn of the event loop, and an endless script would then never see its client go.
      await setImmediate();
    }
    response.end();
  } catch {
    // A script cuts the connection by throwing.
    response.destroy();
  }
}

function* eventsOf({ text = '', reasoning = '', toolCalls = [], finish, usage }: Answer) {
  yield ': keep-alive\n\n';
  yield chunk({ role: 'assistant', content: '' });
  for (const piece of pieces(reasoning)) yield chunk({ reasoning: piece });
  for (const piece of pieces(text)) yield chunk({ content: piece });
  for (const [index, { name, arguments: given }] of toolCalls.entries()) {
    const call = { index, id: `call_${crypto.randomUUID().slice(0, 8)}`, type: 'function' };
    yield chunk({ tool_calls: [{ ...call, function: { name, arguments: JSON.stringify(given) } }] });
  }
  if (finish === null) return;
  yield chunk({}, finish ?? (toolCalls.length > 0 ? 'tool_calls' : 'stop'));
  if (usage !== null) yield { choices: [], usage: usage ?? { prompt_tokens: 100, completion_tokens: 200 } };
  yield 'data: [DONE]\n\n';
}

const pieces = (text: string) => text.match(/.{1,200}/gsu) ?? [];
