import { InputError } from '@benchpipe/io';
import type { ErrorObject, ValidateFunction } from 'ajv';

const NUMBER = /^[-+]?(\d+\.?\d*|\.\d+)(e[-+]?\d+)?$/i;
const BOOLEANS: Record<string, boolean> = { true: true, yes: true, false: false, no: false };

/**
 * What a person has typed, as the schema's type, or an InputError that names `where` and the field. Quotes around a number,
 * or none around a name such as 4.1, make no difference; nor does the letter case of a word from a list.
 */
export function validated<T>(validate: ValidateFunction<T>, value: unknown, where: string): T {
  while (!validate(value)) {
    if (!retype(value, validate.errors?.[0])) throw new InputError(`${where}: ${describeInvalid(validate, value)}`);
  }
  return value;
}

/** Mends the value that `error` is about, where it can only mean one thing. */
function retype(root: unknown, error?: ErrorObject): boolean {
  const steps = error ? stepsTo(error) : [];
  const field = steps.pop() ?? '';
  const holder = valueAt(root, steps) as Record<string, unknown> | undefined;
  const found = holder?.[field];
  if (!error || !holder || !['string', 'number', 'boolean'].includes(typeof found)) return false;
  const text = String(found).trim();
  const types = [error.params.type].flat();
  const meant =
    error.params.allowedValues?.find(
      (allowed: unknown) => String(allowed) === (NUMBER.test(text) ? String(Number(text)) : text.toLowerCase()),
    ) ??
    (types.includes('string') && typeof found === 'number' ? String(found) : undefined) ??
    (types.some((type) => type === 'number' || type === 'integer') && NUMBER.test(text) ? Number(text) : undefined) ??
    (types.includes('boolean') && Object.hasOwn(BOOLEANS, text.toLowerCase())
      ? BOOLEANS[text.toLowerCase()]
      : undefined);
  if (meant === undefined || meant === found) return false;
  holder[field] = meant;
  return true;
}

/** Why `validate` has just refused `value`: the field, what was expected and what came. */
export function describeInvalid(validate: Pick<ValidateFunction, 'errors'>, value: unknown): string {
  const error = validate.errors?.[0];
  if (!error) return 'not valid';
  const steps = stepsTo(error);
  const { missingProperty, additionalProperty, allowedValues, allowedValue } = error.params;
  if (missingProperty) return `${fieldName([...steps, missingProperty])} is missing`;
  if (additionalProperty) return `${fieldName([...steps, additionalProperty])} is not a known field`;
  const allowed = allowedValues ? `must be one of ${allowedValues.join(', ')}` : error.message;
  const expected = error.keyword === 'const' ? `must be ${JSON.stringify(allowedValue)}` : allowed;
  const found = valueAt(value, steps);
  const hint =
    typeof found === 'string' && /^\$?\d+,\d+$/.test(found) ? ': write decimals with a point, not a comma' : '';
  return `${fieldName(steps)} ${expected}, got ${String(JSON.stringify(found)).slice(0, 60)}${hint}`;
}

function stepsTo({ instancePath }: ErrorObject): string[] {
  return instancePath
    .split('/')
    .slice(1)
    .map((step) => step.replaceAll('~1', '/').replaceAll('~0', '~'));
}

function valueAt(root: unknown, steps: string[]): unknown {
  return steps.reduce((parent, step) => (parent as Record<string, unknown> | undefined)?.[step], root);
}

function fieldName(steps: string[]): string {
  if (steps.length === 0) return 'the value';
  return `field ${steps.map((step, at) => (/^\d+$/.test(step) ? `[${step}]` : at ? `.${step}` : step)).join('')}`;
}
