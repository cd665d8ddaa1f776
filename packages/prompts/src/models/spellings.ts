import { InputError } from '@benchpipe/io';
import { closest, distance } from 'fastest-levenshtein';

export type Fields = Record<string, unknown>;

/** Each standard name, with the others that docs/collecting.md gives for it. */
const FIELDS: Record<string, string[]> = {
  model: ['id'],
  label: [],
  maker: ['vendor'],
  effort: ['reasoning', 'thinking'],
  baseUrl: ['endpoint', 'url'],
  apiKeyEnv: ['keyEnv'],
  agentModel: ['agentName'],
  price: ['pricing', 'cost'],
};

const PRICE_FIELDS: Record<string, string[]> = { input: [], output: [] };

/** Two swapped letters are two edits. */
const MOST_EDITS_IN_A_SLIP = 2;

/** An entry under the schema's names. `name` is the id, or the label where there is an id already. */
export function standardFields(entry: Fields, where: string): Fields {
  const { name, ...fields } = renamed(entry, { ...FIELDS, name: [] }, where);
  if (name !== undefined) fields[fields.model === undefined ? 'model' : 'label'] ??= name;
  if (fields.price !== undefined) fields.price = standardPrice(fields.price, `${where}: price`);
  return fields;
}

export function isFields(value: unknown): value is Fields {
  return typeof value === 'object' && value !== null && !Array.isArray(value);
}

function standardPrice(price: unknown, where: string): unknown {
  if (/^(0(\.0*)?|free)$/i.test(String(price))) return { input: 0, output: 0 };
  if (!isFields(price)) return price;
  const { input, output } = renamed(price, PRICE_FIELDS, where);
  const dollars = (usd: unknown): unknown =>
    /^\$?\d*\.?\d+$/.test(String(usd)) ? Number(String(usd).replace('$', '')) : usd;
  return { input: dollars(input), output: dollars(output) };
}

function renamed(entry: Fields, spellings: Record<string, string[]>, where: string): Fields {
  const names = new Map(
    Object.entries(spellings).flatMap(([name, others]) => [name, ...others].map((one) => [folded(one), name])),
  );
  const fields: Fields = {};
  for (const [key, value] of Object.entries(entry)) {
    const name = names.get(folded(key));
    if (!name) throw new InputError(`${where}: ${refusal(key, names)}`);
    if (name in fields) throw new InputError(`${where}: ${name} is given twice`);
    if (value !== null) fields[name] = typeof value === 'string' ? value.trim() : value;
  }
  return fields;
}

/** It never quotes the field's value, which may be a key. */
function refusal(key: string, names: Map<string, string>): string {
  const typed = folded(key);
  if (/^(api)?key$/.test(typed)) return 'keep the key out of this file, and name its variable with apiKeyEnv';
  const near = closest(typed, [...names.keys()]);
  const isSlip = distance(typed, near) <= Math.min(MOST_EDITS_IN_A_SLIP, typed.length / 2);
  const advice = isSlip ? `did you mean ${names.get(near)}?` : `use ${[...new Set(names.values())].join(', ')}`;
  return `${key} is not a known field; ${advice}`;
}

function folded(name: string): string {
  return name.toLowerCase().replace(/[-_ ]/g, '');
}
