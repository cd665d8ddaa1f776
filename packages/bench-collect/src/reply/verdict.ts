import { formatSeconds } from '@benchpipe/cli';
import type { Attempt } from '@benchpipe/records';
import type { Limits } from '../collector.ts';
import { readReply } from '../extract/reply.ts';
import { withoutThinking } from '../extract/thinking.ts';
import type { Allowance } from './allowance.ts';
import type { Answer } from './answer.ts';
import type { Costs } from './costs.ts';
import { REPLY_LIMIT } from './stream.ts';

export type Verdict = Pick<Attempt, 'status' | 'error' | 'reply' | 'html'> & { retryAfterMs?: number };

/** Finish reasons that are the server's doing: OpenRouter's, vLLM's, DeepSeek's and Z.ai's. */
const BROKEN = ['error', 'abort', 'insufficient_system_resource', 'network_error'];
const OUT_OF_TOKENS = ['length', 'max_tokens', 'model_length'];

/** Whose doing the end of an answer was, and the page if it has one. */
export function verdictOn(answer: Answer, costs: Costs, allowance: Allowance, limits: Limits): Verdict {
  const { finish, failure, stopped } = answer;
  const cut = (status: Attempt['status'], error: string, retryAfterMs?: number): Verdict => {
    const reply = withoutThinking(answer.text.slice(0, REPLY_LIMIT)) || undefined;
    return { status, error, reply, retryAfterMs };
  };
  const costStop = `reached the --max-cost of $${limits.maxCostUsd}`;

  if (failure) return cut('error', failure.message, failure.retryAfterMs);
  if (answer.text.length > REPLY_LIMIT) return cut('truncated', `longer than ${REPLY_LIMIT / 1e6} million characters`);
  if (!finish) {
    if (stopped === 'interrupt') return cut('error', 'interrupted');
    if (stopped === 'cost') return cut('cost-stop', costStop);
    if (stopped === 'timeout')
      return cut('timeout', `reached the --timeout of ${formatSeconds(limits.timeoutMs / 1000)}`);
    return cut('error', 'the stream ended with no finish reason', 0);
  }
  if (BROKEN.includes(finish)) return cut('error', `the provider gave up (finish reason ${finish})`, 0);
  if (OUT_OF_TOKENS.includes(finish)) {
    return hitCostCap(costs, allowance)
      ? cut('cost-stop', `${costStop} at ${allowance.maxTokens} tokens`)
      : cut('truncated', 'reached the output limit of the model or its server');
  }
  const read = readReply(answer.text);
  return read.status === 'ok' || finish === 'stop'
    ? read
    : { ...read, error: `${read.error} (finish reason ${finish})` };
}

/** An answer that ends well short of our cap met some other limit, and more money would not help it. */
function hitCostCap({ tokens, estimated }: Costs, { maxTokens = 0, byCost, limitKnown }: Allowance): boolean {
  if (!byCost) return false;
  if (tokens && !estimated) return (tokens.output ?? 0) >= maxTokens * 0.9;
  return limitKnown || (tokens?.output ?? 0) >= maxTokens / 2;
}
