import type { Attempt } from '@benchpipe/records';

/** What was used. A figure that the agent did not report is absent. Input tokens include cached ones. */
export type Usage = Pick<Attempt, 'tokens' | 'costUsd' | 'listCostUsd'>;

export function addUsage(a: Usage, b: Usage): Usage {
  const tokens = (a.tokens ?? b.tokens) && {
    input: add(a.tokens?.input, b.tokens?.input),
    cached: add(a.tokens?.cached, b.tokens?.cached),
    output: add(a.tokens?.output, b.tokens?.output),
    reasoning: add(a.tokens?.reasoning, b.tokens?.reasoning),
  };
  return { tokens, costUsd: add(a.costUsd, b.costUsd), listCostUsd: add(a.listCostUsd, b.listCostUsd) };
}

function add(a?: number, b?: number): number | undefined {
  return a === undefined && b === undefined ? undefined : Number(((a ?? 0) + (b ?? 0)).toFixed(10));
}
