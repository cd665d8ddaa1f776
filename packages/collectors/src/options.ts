import { duration } from '@benchpipe/io/values';
import { DEFAULT_MAX_COST_USD } from '@benchpipe/prices/given';
import { DEFAULT_STORE } from '@benchpipe/records/workspace';
import type { Options } from './collector.ts';

export const DEFAULTS = { dir: DEFAULT_STORE, jobs: 4, retries: 3, timeout: '60m' } as const;

/** The flags of bench-collect. `timeout` is in milliseconds. */
export interface Flags extends Partial<Omit<Options, 'limits' | 'budgetUsd' | 'limitGiven' | keyof Signals>> {
  timeout?: number;
  maxCost?: number;
  budget?: number;
}

type Signals = Pick<Options, 'interrupted' | 'stopping'>;

export function optionsFrom(flags: Flags, signals: Signals): Options {
  const { dir = DEFAULTS.dir, jobs = DEFAULTS.jobs, retries = DEFAULTS.retries, maxCost, budget } = flags;
  const { dryRun = false, checkModels = true, injectFault = true } = flags;
  return {
    ...flags,
    ...signals,
    ...{ dir, jobs, retries, dryRun, checkModels, injectFault },
    limits: {
      timeoutMs: flags.timeout ?? duration('timeout')(DEFAULTS.timeout),
      maxCostUsd: maxCost ?? DEFAULT_MAX_COST_USD,
    },
    budgetUsd: budget,
    limitGiven: (maxCost ?? budget) !== undefined,
  };
}
