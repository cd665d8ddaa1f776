import { costOf, type PriceAt, tidy } from '@benchpipe/prices';
import type { Attempt } from '@benchpipe/records';
import { likelyTokens } from './allowance.ts';
import type { Answer } from './answer.ts';
import { billedUsd, tokensOf } from './usage.ts';

export type Costs = Pick<Attempt, 'tokens' | 'costUsd' | 'listCostUsd' | 'estimated'>;

/** What the provider has reported of one try, or else an estimate from the text that has come. */
export function costsOf(answer: Answer, prompt: string, priceAt: PriceAt): Costs {
  const reported = tokensOf(answer.usage);
  const length = answer.text.length + answer.thoughtLength;
  const guess = length > 0 ? { input: likelyTokens(prompt.length), output: likelyTokens(length) } : undefined;
  // Some servers fill the field with zeros.
  const tokens = reported?.output || !guess ? reported : guess;
  const price = priceAt(tokens?.input ?? 0);
  const listCostUsd = tokens && price && costOf(tokens, price);
  const estimated = (tokens && tokens === guess) || undefined;
  return { tokens, costUsd: billedUsd(answer.usage) ?? listCostUsd, listCostUsd, estimated };
}

/**
 * The figures for the record. An estimate stands only for a try that was cut short, where there is nothing better:
 * a finished answer goes into tables, which must not rank by a guess.
 */
export function published(costs: Costs, answer: Answer): Costs {
  if (!costs.estimated) return costs;
  const billed = billedUsd(answer.usage);
  if (!answer.finish && billed === undefined) return costs;
  const free = costs.listCostUsd === 0 ? 0 : undefined;
  return { costUsd: billed ?? free, listCostUsd: free };
}

/** Adds the errors before this attempt, and what they are known to have cost. */
export function withFailedTries(attempt: Attempt, previous: Attempt | undefined): Attempt {
  if (previous?.status !== 'error') return attempt;
  const earlier = previous.failedTries ?? [];
  const { error, startedAt, estimated } = previous;
  const own = previous.costUsd === undefined ? undefined : tidy(Math.max(0, previous.costUsd - reportedUsd(earlier)));
  const failedTries = [...earlier, { error, startedAt, costUsd: own || undefined, estimated }];
  const lost = reportedUsd(failedTries);
  // An answer of unknown cost stays so: the cost of its failed tries alone would pass for the whole.
  const isKnown = attempt.costUsd !== undefined || attempt.status === 'error';
  return {
    ...attempt,
    costUsd: lost > 0 && isKnown ? tidy((attempt.costUsd ?? 0) + lost) : attempt.costUsd,
    failedTries,
  };
}

function reportedUsd(tries: NonNullable<Attempt['failedTries']>): number {
  return tries.reduce((sum, { costUsd = 0, estimated }) => sum + (estimated ? 0 : costUsd), 0);
}
