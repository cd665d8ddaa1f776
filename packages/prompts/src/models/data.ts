import { InputError } from '@benchpipe/io';
import { refusePriceByToken } from '@benchpipe/prices/given';
import { validated } from '@benchpipe/records';
import { parseData } from '@benchpipe/records/data-file';
import { type ModelEntry, validate } from '@benchpipe/records/generated/models';
import { cleanBaseUrl, cleanVariableName } from '@benchpipe/records/route';
import type { Model } from '../requests.ts';
import { type Fields, isFields, standardFields } from './spellings.ts';

/** The models of a YAML or JSON file: a list, or a map by id, alone or under `models` beside fields for all of them. */
export function modelsInData(text: string, path: string): Model[] {
  const data = parseData(text, path);
  const listKey = isFields(data) ? Object.keys(data).find((key) => key.toLowerCase() === 'models') : undefined;
  const {
    [listKey ?? '']: listed = data,
    $schema: _,
    defaults,
    ...shared
  } = listKey ? (data as Fields) : ({} as Fields);
  const common = standardFields({ ...shared, ...(isFields(defaults) && defaults) }, path);
  const entries = entriesOf(listed, path).map((entry, at) => {
    const own = standardFields(entry, `${path}: model ${at + 1}`);
    // The shared key is for the shared endpoint.
    const elsewhere = own.baseUrl !== undefined && own.baseUrl !== common.baseUrl;
    return { ...common, ...(elsewhere && { apiKeyEnv: undefined }), ...own };
  });
  return validated(validate, { models: entries }, path).models.map((entry) =>
    modelOf(entry, `${path}: ${entry.model}`),
  );
}

function entriesOf(listed: unknown, path: string): Fields[] {
  if (listed === null) return [];
  if (Array.isArray(listed)) return listed.map(entryOf);
  if (!isFields(listed)) throw new InputError(`${path}: expected a list of models, got ${JSON.stringify(listed)}`);
  if (typeof (listed.model ?? listed.id) === 'string') return [listed];
  return Object.entries(listed).map(([model, fields]) => {
    if (fields === null || isFields(fields)) return { model, ...fields };
    throw new InputError(`${path}: ${model} must be a model id with its fields below it, or "models" with a list`);
  });
}

function entryOf(item: unknown): Fields {
  if (!isFields(item)) return { model: item };
  const [[key, value] = [], ...more] = Object.entries(item);
  return more.length === 0 && isFields(value) && key !== 'price' ? { model: key, ...value } : item;
}

function modelOf(entry: ModelEntry, where: string): Model {
  const { model, label, maker, effort, baseUrl, apiKeyEnv, agentModel, price } = entry;
  if (price) refusePriceByToken(price, `${where}: the price`);
  const route = {
    baseUrl: baseUrl && cleanBaseUrl(baseUrl, `${where}: baseUrl`),
    apiKeyEnv: apiKeyEnv && cleanVariableName(apiKeyEnv, `${where}: apiKeyEnv`),
    agentModel,
    price,
  };
  return {
    model,
    label,
    maker,
    effort: effort?.toLowerCase(),
    route: Object.values(route).some(Boolean) ? route : undefined,
  };
}
