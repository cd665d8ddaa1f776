import { createParser } from 'eventsource-parser';
import { type Answer, addChunk } from './answer.ts';
import { type Endpoint, withoutKey } from './endpoint.ts';
import { parseJson, type Response } from './http.ts';

/** Far beyond any model's output limit. A record holds the text twice, and must stay under the line limit. */
export const REPLY_LIMIT = 5_000_000;

/** How long a server may keep the connection open after `[DONE]`. Closing at once would waste one that can be reused. */
const LINGER_MS = 200;

/** Reads a 200 into `answer`, calling `onData` as it grows. The body is an event stream, or at times plain JSON. */
export async function readAnswer(
  body: Response,
  answer: Answer,
  endpoint: Endpoint,
  onData: () => void,
): Promise<void> {
  let beforeEvents: string | undefined = '';
  let sinceEvent = 0;
  let done: NodeJS.Timeout | undefined;
  const add = (data: string, event?: string): void => {
    // Gemini wraps an error in a list.
    const [chunk] = [parseJson(data)].flat();
    if (chunk && typeof chunk === 'object') {
      addChunk(answer, event === 'error' && !('error' in chunk) ? { error: chunk } : chunk, endpoint);
    } else if (event === 'error') addChunk(answer, { error: data }, endpoint);
    else if (!answer.finish) {
      // A piece of the page may be missing, which would be held against the model.
      const message = `the endpoint sent something that is no chat answer: ${withoutKey(data, endpoint).trim().slice(0, 120)}`;
      answer.failure ??= { message, retryAfterMs: 0 };
    }
  };
  const onEvent = ({ data, event }: { data: string; event?: string }): void => {
    beforeEvents = undefined;
    sinceEvent = 0;
    if (data.trim() === '[DONE]') done ??= setTimeout(() => body.destroy(), LINGER_MS);
    else if (data.trim() !== '' && event !== 'ping') add(data, event);
    // The usage of a failed try may still come, but a server that then says nothing must not hold the run.
    if (answer.failure) done ??= setTimeout(() => body.destroy(), 10 * LINGER_MS);
  };
  const parser = createParser({
    onEvent,
    // llama.cpp has sent a line that starts with `error:` in place of `data:`.
    onError: ({ field, value }) => field === 'error' && value && onEvent({ data: value, event: 'error' }),
  });

  try {
    for await (const text of body.setEncoding('utf8') as AsyncIterable<string>) {
      if (beforeEvents !== undefined) beforeEvents += text;
      sinceEvent += text.length;
      parser.feed(text);
      if (sinceEvent > 4 * REPLY_LIMIT) throw new Error('it sent megabytes that are no events');
      onData();
    }
  } catch (error) {
    if (!done) throw error;
  } finally {
    clearTimeout(done);
  }
  // The last event may lack the blank line that ends it.
  parser.feed('\n\n');
  clearTimeout(done);
  const plain = beforeEvents?.replace(/^:.*/gm, '').trim();
  if (plain) add(plain);
}
