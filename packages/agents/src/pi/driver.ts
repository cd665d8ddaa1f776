import { join } from 'node:path';
import { distPath } from '@benchpipe/io';
import { isFree, type Price } from '@benchpipe/prices';
import { type Driver, Refusal, type Start, type Terms } from '../driver.ts';
import type { Home } from '../home/home.ts';
import type { Hire, Turn } from '../types.ts';
import { isLocalUrl, serverAt } from '../vetting.ts';
import { statesPrice } from './config.ts';
import { exactModel, levelProblem } from './models.ts';
import type { Allowance } from './observer.child.ts';
import { piReader } from './output.ts';
import { setUpPi } from './setup.ts';
import { type PiModel, surveyPi } from './survey.ts';

export const pi: Driver = { terms, furnish: setUpPi, start, reader: piReader };

export function sessionFile({ stateDir }: Turn): string {
  return join(stateDir, 'session.jsonl');
}

async function terms({ model: name, effort, price }: Hire): Promise<Terms> {
  const { models, failure } = await surveyPi();
  if (failure) throw new Refusal(failure);
  const problem = effort !== undefined && (await levelProblem(effort));
  if (problem) throw new Refusal(problem);
  const found = exactModel(name, Object.keys(models));
  if ('problem' in found) throw new Refusal(found.problem);
  const model = models[found.model] as PiModel;
  return { model: found.model, ...(await serverAt(model.baseUrl, model.id, price ?? ownPrice(model))) };
}

/**
 * pi has zeros for a router that picks the model, for a model that was added without a price, and wherever its manual's
 * example was copied. So they mean free only of a model that is named so, or that the user runs here.
 */
function ownPrice({ provider, id, baseUrl, cost }: PiModel): Price | undefined {
  const own: Price = { input: cost.input, output: cost.output, cachedInput: cost.cacheRead, source: 'pi' };
  const isGratis = cost.input === 0 && (/[:-]free$/.test(id) || (isLocalUrl(baseUrl) && statesPrice(provider, id)));
  return cost.input > 0 || cost.output > 0 || isGratis ? own : undefined;
}

async function start(turn: Turn, { model, price }: Terms, { dir, flags }: Home): Promise<Start> {
  const isLimited = turn.maxCostUsd !== undefined && price && !isFree(price);
  const allowance: Allowance | undefined = isLimited ? { dir, price } : undefined;
  return {
    command: [
      'pi',
      ...['--model', model, ...(turn.effort ? ['--thinking', turn.effort] : [])],
      // An AGENTS.md in a folder above would become part of the prompt, unseen by the record.
      ...['--no-context-files', '--session', sessionFile(turn), ...flags, '--extension', distPath('observer.child.js')],
      ...(turn.terminal ? [turn.prompt] : ['--mode', 'json']),
    ],
    input: turn.terminal ? undefined : turn.prompt,
    env: allowance && { BENCH_PI_ALLOWANCE: JSON.stringify(allowance) },
    reservesIn: allowance?.dir,
  };
}
