import type { Attempt } from '@benchpipe/records';
import type { Limits } from '../collector.ts';

/** Whether asking again would only pay for the same thing: it is no error, and no limit that stopped it was raised. */
export function isSettled({ status, limits: then }: Attempt, now: Limits): boolean {
  if (status === 'cost-stop') return now.maxCostUsd <= (then?.maxCostUsd ?? now.maxCostUsd);
  if (status === 'timeout') return now.timeoutMs / 1000 <= (then?.timeoutSeconds ?? Number.POSITIVE_INFINITY);
  return status !== 'error';
}
