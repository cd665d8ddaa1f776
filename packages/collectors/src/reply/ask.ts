import { text } from 'node:stream/consumers';
import { asleepMs, awakeTimeout, LEAST_SLEEP_MS } from '@benchpipe/processes/awake';
import type { Run } from '../collector.ts';
import type { Answer } from './answer.ts';
import { type Endpoint, refuseKey } from './endpoint.ts';
import { httpFailure, isAboutKey, networkFailure } from './failure.ts';
import { send } from './http.ts';
import { capOf, type Mended, mendRequest } from './mend.ts';
import type { ChatRequest } from './request.ts';
import { REPLY_LIMIT, readAnswer } from './stream.ts';

/** What an answer has come to so far. */
export type Meter = (answer: Answer) => { tokens?: number; costUsd?: number };

/** Sends one request and reads it to its end, or to a limit. It throws only for a refused key. */
export async function ask(endpoint: Endpoint, request: ChatRequest, run: Run, meter: Meter): Promise<Answer> {
  const answer: Answer = { text: '', thoughtLength: 0 };
  const controller = new AbortController();
  const stop = (why: Answer['stopped']): void => {
    answer.stopped ??= why;
    controller.abort();
  };
  const onInterrupt = (): void => stop('interrupt');
  let asleepAtLastData = asleepMs();
  const onData = (): void => {
    asleepAtLastData = asleepMs();
    const { tokens, costUsd } = meter(answer);
    run.progress({ state: answer.text ? 'writing' : 'thinking', tokens, costUsd });
    if (answer.text.length > REPLY_LIMIT) stop('size');
    else if (!answer.finish && (costUsd ?? 0) > run.limits.maxCostUsd) stop('cost');
  };

  const cancelTimeout = awakeTimeout(run.limits.timeoutMs, () => stop('timeout'));
  run.signal.addEventListener('abort', onInterrupt);
  let keyRefused = false;
  try {
    for (let next: ChatRequest | undefined = request; next; ) {
      const response = await send(endpoint, '/chat/completions', controller.signal, next);
      const status = response.statusCode;
      let complaint: string | undefined;
      if (status === 200) {
        Object.assign(answer, { failure: undefined, finish: undefined, maxTokens: capOf(next) });
        answer.generationId = response.headers['x-generation-id']?.toString();
        await readAnswer(response, answer, endpoint, onData);
        // Some servers have sent their 200 before they look at the request.
        if (answer.text === '' && answer.thoughtLength === 0 && !answer.usage) complaint = answer.failure?.message;
      } else {
        complaint = await text(response);
        answer.failure = httpFailure(response, complaint, endpoint);
        keyRefused = isAboutKey(status, answer.failure.message);
      }
      const mended: Mended | undefined =
        complaint && !keyRefused ? mendRequest(next, status, complaint, answer.failure?.message ?? '') : undefined;
      answer.loweredFor = mended?.loweredFor ?? answer.loweredFor;
      next = mended?.request;
    }
  } catch (error) {
    // After the finish reason only the usage is still to come, and the answer is good without it.
    if (!answer.stopped && !answer.finish) answer.failure ??= networkFailure(error, endpoint);
  } finally {
    cancelTimeout();
    run.signal.removeEventListener('abort', onInterrupt);
  }
  if (answer.stopped === 'timeout' && !endpoint.hasAnswered) {
    answer.failure ??= { message: `${endpoint.name} has answered nothing, not even the request for its models` };
  }
  // A connection that died while the machine slept may never say so.
  if (answer.stopped === 'timeout' && !answer.finish && asleepMs() - asleepAtLastData >= LEAST_SLEEP_MS) {
    answer.failure ??= { message: 'nothing more came after this call was suspended', retryAfterMs: 0 };
  }
  if (keyRefused) throw refuseKey(endpoint, answer.failure?.message ?? '');
  return answer;
}
