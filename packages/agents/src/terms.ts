import { unpricedProblem } from '@benchpipe/prices';
import { sandboxProblem } from '@benchpipe/processes';
import { Refusal, type Terms } from './driver.ts';
import { driverOf } from './drivers.ts';
import type { Hire } from './types.ts';

/** What the agent would run, and at what price. It throws a Refusal where that must not or cannot be done. */
export async function settleTerms(hire: Hire): Promise<Terms> {
  const { agent, model, limitGiven = false } = hire;
  const unsafe = agent.access.sandbox && sandboxProblem();
  if (unsafe) throw new Refusal(`no agent is started without a sandbox, and ${unsafe}`);
  const terms = await driverOf(agent).terms(hire);
  const mayBeFree = terms.isLocal || agent.kind === 'command';
  const problem = terms.price ? undefined : unpricedProblem(model || 'this agent', mayBeFree, limitGiven);
  if (problem) throw new Refusal(problem);
  return terms;
}
