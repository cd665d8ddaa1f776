import { join } from 'node:path';
import type { Agent } from '@benchpipe/agents';
import { piConfigDir } from '@benchpipe/agents/pi/config';
import { exactModel, modelsMatching, withoutLevel } from '@benchpipe/agents/pi/models';
import { surveyPi } from '@benchpipe/agents/pi/survey';
import { InputError, notice, readTextFile, reasonOf } from '@benchpipe/io';

const ADVICE = 'name the models with --model, or choose them in pi with /scoped-models';

/** The models named with `--model`, or else those that pi's settings enable; each once. */
export async function chooseModels(named: string[] | undefined, agent: Agent): Promise<string[]> {
  if (named?.some((name) => name.trim() === '')) throw new InputError('--model must be a name, got ""');
  if (named && agent.kind !== 'pi') return [...new Set(named)];
  if (agent.kind !== 'pi' && agent.kind !== 'command')
    throw new InputError(`name the models for ${agent.kind} with --model`);
  const { models: listed, failure } = await surveyPi();
  if (failure && agent.kind === 'pi') throw new InputError(failure);
  const patterns = named ?? (await enabledModels());
  const known = Object.keys(listed);
  const models = patterns.flatMap((pattern) => {
    // Another agent may be given pi's settings on a machine without pi.
    const matching = failure && !/[*?[]/.test(pattern) ? [withoutLevel(pattern)] : modelsMatching(pattern, known);
    if (!named) {
      if (matching.length === 0) notice(`enabledModels has "${pattern}", which matches nothing in "pi --list-models"`);
      return matching;
    }
    if (/[*?[]/.test(pattern) && matching.length > 0) return matching;
    const found = exactModel(pattern, known);
    if ('problem' in found) throw new InputError(found.problem);
    return [found.model];
  });
  if (models.length === 0) throw new InputError(`no model is left to play: log in with pi, and ${ADVICE}`);
  return [...new Set(models)];
}

async function enabledModels(): Promise<string[]> {
  const path = join(piConfigDir(), 'settings.json');
  let models: unknown;
  try {
    models = JSON.parse(await readTextFile(path))?.enabledModels;
  } catch (error) {
    const reason = error instanceof InputError ? error.message : `${path}: not valid JSON (${reasonOf(error)})`;
    throw new InputError(`${reason}; ${ADVICE}`);
  }
  if (Array.isArray(models) && models.length > 0 && models.every((name) => typeof name === 'string' && name.trim())) {
    return models.map((name) => name.trim());
  }
  throw new InputError(`${path}: field enabledModels must be a list of model names; ${ADVICE}`);
}
