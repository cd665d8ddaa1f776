import { formatSeconds } from '@benchpipe/io';
import { CONTEXT_REMEDY, isSmallContext, type Server } from '@benchpipe/prices';
import { type Attempt, endingOf } from '@benchpipe/records';
import type { Limits } from '../collector.ts';
import { readReply } from '../extract/reply.ts';
import { withoutThinking } from '../extract/thinking.ts';
import type { Allowance } from './allowance.ts';
import type { Answer } from './answer.ts';
import type { Costs } from './costs.ts';
import { REPLY_LIMIT } from './stream.ts';

export type ReplyResult = Pick<Attempt, 'status' | 'error' | 'reply' | 'html'> & { retryAfterMs?: number };

/** What the answer was asked under. */
export interface Conditions {
  allowance: Allowance;
  limits: Limits;
  server: Server;
}

/** Whose doing the end of an answer was, and the page if it has one. */
export function resultOf(answer: Answer, costs: Costs, { allowance, limits, server }: Conditions): ReplyResult {
  const { finish, failure, stopped } = answer;
  const cut = (status: Attempt['status'], error: string, retryAfterMs?: number): ReplyResult => {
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
  // A router says "stop" for a reason that it does not know, so then the provider's own word decides.
  const reason = (['done', 'unknown'].includes(endingOf(finish)) && answer.nativeFinish) || finish;
  const ending = endingOf(reason);
  if (ending === 'broken') return cut('error', `the provider gave up (finish reason ${reason})`, 0);
  if (ending === 'out of tokens') {
    const { tokens } = costs;
    if (answer.maxTokens === allowance.maxTokens && hitCostCap(costs, allowance))
      return cut('cost-stop', `${costStop} at ${allowance.maxTokens} tokens`);
    if (answer.loweredFor === 'rate')
      return cut(
        'error',
        `the account's limit on tokens a minute leaves room for only ${answer.maxTokens} in an answer`,
      );
    if (!tokens || !isSmallContext(server, tokens, answer.loweredFor === 'context' ? undefined : answer.maxTokens))
      return cut('truncated', 'reached the output limit of the model or its server');
    // Asking again at once would meet the same server.
    const total = (tokens.input ?? 0) + (tokens.output ?? 0);
    return cut('error', `the server stopped prompt and answer together at ${total} tokens: ${CONTEXT_REMEDY}`);
  }
  if (ending === 'done' && answer.text === '' && answer.thoughtLength === 0 && !costs.tokens?.output)
    return cut('error', 'the provider sent no text and counted no tokens', 0);

  const read = readReply(answer.text);
  if (ending === 'done' || /<\/html>/i.test(read.html ?? '')) return read;
  return ending === 'filtered'
    ? cut('no-artifact', `a filter stopped the answer (finish reason ${reason})`)
    : cut('error', `the answer ended before its page did, for a reason that we do not know (finish reason ${reason})`);
}

/** An answer that ends well short of our cap met some other limit, and more money would not help it. */
function hitCostCap({ tokens, estimated }: Costs, { maxTokens = 0, byCost, limitKnown }: Allowance): boolean {
  if (!byCost) return false;
  if (tokens && !estimated) return (tokens.output ?? 0) >= maxTokens * 0.9;
  return limitKnown || (tokens?.output ?? 0) >= maxTokens / 2;
}
