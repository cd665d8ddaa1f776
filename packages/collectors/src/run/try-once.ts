import { reasonOf } from '@benchpipe/io';
import { stopwatch } from '@benchpipe/processes/awake';
import type { Attempt } from '@benchpipe/records';
import { type Job, type Limits, type Outcome, type Run, SetupError } from '../collector.ts';

/**
 * Runs a job, and makes sure that the model is blamed only for the `asked` limits. `lowered` names the flag whose
 * remainder stands in for the cost limit, when it does.
 */
export async function tryOnce(job: Job, run: Run, asked: Limits, lowered: string): Promise<Outcome> {
  const startedAt = new Date().toISOString();
  const elapsed = stopwatch();
  let costUsd: number | undefined;
  const progress: Run['progress'] = (update) => {
    costUsd = update.costUsd ?? costUsd;
    run.progress(update);
  };
  const outcome = await job.run({ ...run, progress }).catch((error: unknown): Outcome => {
    if (error instanceof SetupError && !costUsd) throw error;
    return { fields: { attempt: { ...failure(error), costUsd } } };
  });

  const attempt = { ...outcome.fields.attempt };
  attempt.startedAt ??= startedAt;
  if (attempt.seconds === undefined) Object.assign(attempt, elapsed());
  if (attempt.status === 'cost-stop' && run.limits.maxCostUsd < asked.maxCostUsd) {
    Object.assign(attempt, failure(`stopped when what was left of ${lowered} ran out`));
  }
  if (attempt.status === 'cost-stop' || attempt.status === 'timeout') {
    attempt.limits = { maxCostUsd: asked.maxCostUsd, timeoutSeconds: asked.timeoutMs / 1000 };
  }
  return { ...outcome, fields: { ...outcome.fields, attempt } };
}

export function failure(error: unknown): Attempt {
  return { status: 'error', error: reasonOf(error) };
}
