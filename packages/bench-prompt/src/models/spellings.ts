import { InputError } from '@benchpipe/io';

export type Fields = Record<string, unknown>;

/** Each standard name, with its other spellings in lower case and without dashes or underscores. */
const FIELDS: Record<string, string[]> = {
  model: ['id', 'modelid'],
  label: ['title', 'displayname'],
  maker: ['vendor', 'creator', 'company'],
  effort: ['reasoning', 'reasoningeffort', 'thinking'],
  baseUrl: ['endpoint', 'url', 'apibase'],
  apiKeyEnv: ['keyenv', 'keyvar', 'keyvariable', 'apikeyvar', 'apikeyvariable', 'env', 'apikey', 'key'],
  agentModel: ['agentname', 'pimodel'],
  price: ['prices', 'pricing', 'cost'],
};

const PRICE_FIELDS: Record<string, string[]> = {
  input: ['in', 'prompt', 'inputpermillion'],
  output: ['out', 'completion', 'outputpermillion'],
};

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
  const fields: Fields = {};
  for (const [key, value] of Object.entries(entry)) {
    const folded = key.toLowerCase().replace(/[-_ ]/g, '');
    const names = Object.keys(spellings);
    const name = names.find((each) => each.toLowerCase() === folded || spellings[each]?.includes(folded));
    if (!name) throw new InputError(`${where}: ${key} is not a known field; use ${names.join(', ')}`);
    if (name in fields) throw new InputError(`${where}: ${name} is given twice`);
    // What follows `apiKey` would go into every record, so it counts as a variable only when it is plainly one.
    if (/^(api)?key$/.test(folded) && !/^(\$.*|[A-Z][A-Z_]*\d?)$/.test(String(value))) {
      throw new InputError(`${where}: keep the key out of this file, and name its variable with apiKeyEnv`);
    }
    if (value !== null) fields[name] = typeof value === 'string' ? value.trim() : value;
  }
  return fields;
}
