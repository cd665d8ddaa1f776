import { InputError } from '@benchpipe/io';
import type { Model } from '../requests.ts';
import { readModelsFile } from './file.ts';

/** The models of the files and then of the flags, each once for an endpoint and effort. A file's settings win over a bare id. */
export async function chooseModels(ids: string[], files: string[], effort?: string): Promise<Model[]> {
  const chosen = new Map<string, Model>();
  for (const file of files) {
    for (const listed of await readModelsFile(file)) {
      const model = { ...listed, effort: listed.effort ?? effort };
      const twin = chosen.get(keyOf(model));
      if (twin && JSON.stringify(twin) !== JSON.stringify(model)) {
        throw new InputError(
          `${file}: ${model.model} is listed twice for one endpoint and effort, with different settings`,
        );
      }
      chosen.set(keyOf(model), model);
    }
  }
  for (const id of ids) {
    const model = { model: id.trim(), effort };
    if (model.model === '') throw new InputError('--model is empty');
    const inFile = [...chosen.values()].some((listed) => listed.model === model.model && listed.effort === effort);
    if (!inFile) chosen.set(keyOf(model), model);
  }
  if (chosen.size === 0) throw new InputError('name at least one model with --model or --models');
  return [...chosen.values()];
}

function keyOf({ model, effort, route }: Model): string {
  return JSON.stringify([model, effort, route?.baseUrl]);
}
