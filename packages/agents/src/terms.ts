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
  return { model: found.model, isLocal, price: price ?? (await listedPrice(model)) };
}

/** pi gives zeros for a model that the user added without a price, which is not the same as free. */
async function listedPrice({ provider, id, baseUrl, cost }: PiModel): Promise<Price | undefined> {
  const own: Price = { input: cost.input, output: cost.output, cachedInput: cost.cacheRead, source: 'pi' };
  if (cost.input > 0 || cost.output > 0) return own;
  // Its manual's examples have zeros too, and are copied for hosted models.
  const listed = (await priceList(baseUrl, id, new Date()))(0);
  // A router that picks the model has a price below zero.
  return listed ?? (statesPrice(provider, id) && cost.input === 0 ? own : undefined);
}
