import { isLoopback, type Price, priceList, type Server, unpricedProblem } from '@benchpipe/prices';
import { sandboxProblem } from '@benchpipe/processes';
import { statesPrice } from './pi/config.ts';
import { exactModel, levelProblem } from './pi/models.ts';
import { type PiModel, surveyPi } from './pi/survey.ts';
import type { Hire } from './types.ts';

/** The agent may not start. Nothing has been paid, and the message names the remedy. */
export class Refusal extends Error {}

export interface Terms extends Server {
  /** The model's full name. */
  model: string;
}

/** What the agent would run, and at what price. It throws a Refusal where that must not or cannot be done. */
export async function settleTerms(hire: Hire): Promise<Terms> {
  const { agent, model, price, limitGiven = false } = hire;
  const unsafe = agent.access.sandbox && sandboxProblem();
  if (unsafe) throw new Refusal(`no agent is started without a sandbox, and ${unsafe}`);
  const terms = agent.kind === 'pi' ? await piTerms(hire) : { model, price, isLocal: false };
  const mayBeFree = terms.isLocal || agent.kind === 'command';
  const problem = terms.price ? undefined : unpricedProblem(model || 'this agent', mayBeFree, limitGiven);
  if (problem) throw new Refusal(problem);
  return terms;
}

async function piTerms({ model: name, effort, price }: Hire): Promise<Terms> {
  const { models, failure } = await surveyPi();
  if (failure) throw new Refusal(failure);
  const problem = effort !== undefined && (await levelProblem(effort));
  if (problem) throw new Refusal(problem);
  const found = exactModel(name, Object.keys(models));
  if ('problem' in found) throw new Refusal(found.problem);
  const model = models[found.model] as PiModel;
  const isLocal = URL.canParse(model.baseUrl) && isLoopback(new URL(model.baseUrl));
  return { model: found.model, isLocal, price: price ?? (await listedPrice(model, isLocal)) };
}

/**
 * pi has zeros for a router that picks the model, for a model that was added without a price, and wherever its manual's
 * example was copied. So they mean free only of a model that is named so, or that the user runs here.
 */
async function listedPrice({ provider, id, baseUrl, cost }: PiModel, isLocal: boolean): Promise<Price | undefined> {
  const own: Price = { input: cost.input, output: cost.output, cachedInput: cost.cacheRead, source: 'pi' };
  const isFree = cost.input === 0 && (/[:-]free$/.test(id) || (isLocal && statesPrice(provider, id)));
  return cost.input > 0 || cost.output > 0 || isFree ? own : (await priceList(baseUrl, id, new Date()))(0);
}
