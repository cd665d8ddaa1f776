// What the two modes that run agents share.
import { chooseAgent, type Hire, lookupName, Refusal, scrubber, settleTerms, unusualSetup } from '@benchpipe/agents';
import { givenPrice, isFree } from '@benchpipe/prices';
import { type Attempt, type BenchRecord, settingsOf } from '@benchpipe/records';
import { type Job, type Options, type Run, SetupError } from '../collector.ts';

export function hireFor(record: BenchRecord, options: Options): Hire {
  const { model, effort, route } = record;
  if (Object.keys(settingsOf(record)).length > 0)
    throw new SetupError('an agent sets its own system prompt and temperature, so a record for one can have neither');
  return {
    agent: chooseAgent(options),
    model: route?.agentModel ?? model,
    effort,
    price: givenPrice(route, options.price),
    limitGiven: options.limitGiven,
    keyVariables: [route?.apiKeyEnv, options.apiKeyEnv].filter((name) => name !== undefined),
  };
}

/** How the runs of this hire are found and quoted. */
export function jobFor(hire: Hire, { route }: BenchRecord): Pick<Job, 'match' | 'scrub' | 'worstCaseUsd'> {
  return {
    match: { agent: lookupName(hire), agentModel: route?.agentModel, setup: unusualSetup(hire.agent) },
    scrub: scrubber(hire),
    async worstCaseUsd({ maxCostUsd }) {
      const { price } = await settleTerms(hire).catch((error: unknown) => {
        throw error instanceof Refusal ? new SetupError(error.message) : error;
      });
      return price && (isFree(price) ? 0 : maxCostUsd);
    },
  };
}

/** A command that has worked and reported no cost may have spent all that it was allowed, so the budget counts that. */
export function unreportedUsd({ price }: Hire, { status, costUsd }: Attempt, { limits }: Run): number | undefined {
  return costUsd === undefined && status !== 'error' && !isFree(price) ? limits.maxCostUsd : undefined;
}
