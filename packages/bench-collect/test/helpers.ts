import { fromJsonLines, record, scratch, toJsonLines, tool } from '@benchpipe/testing';
import { chatServer, chunk, fenced } from '@benchpipe/testing/chat-server';

export const PAGE =
  '<!DOCTYPE html>\n<html><body><button>Plant 🌱</button><script>let coins = 0;</script></body></html>';
export const REPLY = fenced(PAGE);

/** A record for `model` that is ready to be asked. */
export const asking = (model, fields = {}) => record({ id: model, model, prompt: { text: 'Make a game.' }, ...fields });

/** An entry of OpenRouter's list: $1 a million tokens in, and $10 out. */
export const priced = (id, fields = {}) => ({ id, pricing: { prompt: '0.000001', completion: '0.00001' }, ...fields });

export const costing = (cost) => ({ text: REPLY, usage: { prompt_tokens: 10, completion_tokens: 20, cost } });

/** Sends `text`, then nothing until `until` resolves, and then finishes. */
export async function* stalling(text, until) {
  yield chunk({ content: text });
  await until;
  yield chunk({}, 'stop');
}

export function gate() {
  let open = () => {};
  const opened = new Promise((resolve) => {
    open = resolve;
  });
  return { open, opened };
}

/** Resolves when a running tool has written something that matches to stderr. */
export function saying(child, pattern) {
  let said = '';
  return new Promise((resolve) => {
    child.stderr.on('data', (data) => {
      said += data;
      if (pattern.test(said)) resolve();
    });
  });
}

/** A scripted endpoint and a working folder. `start` runs bench-collect there, and `collect` waits for it too. */
export async function bench(t, script, serverOptions = {}) {
  const server = await chatServer(t, script, serverOptions);
  const cwd = scratch(t);
  const start = (records, args = [], options = {}) =>
    tool('bench-collect', ['--base-url', server.url, ...args], { input: toJsonLines(records), cwd, ...options });
  const collect = async (...args) => {
    const { exitCode, stdout, stderr } = await start(...args);
    const records = fromJsonLines(stdout);
    const attempts = Object.fromEntries(records.map(({ model, attempt }) => [model, attempt]));
    return { exitCode, stdout, stderr, records, attempts, statuses: records.map(({ attempt }) => attempt.status) };
  };
  return { ...server, cwd, start, collect, asked: () => server.requests.map(({ model }) => model) };
}

/** Like `bench`, with an answer or a function for each model. `all` has a record for each. */
export async function benchOf(t, answers, serverOptions = {}) {
  const script = (request) => {
    const answer = answers[request.model];
    return typeof answer === 'function' ? answer(request) : answer;
  };
  return { ...(await bench(t, script, serverOptions)), all: Object.keys(answers).map((model) => asking(model)) };
}
