import { InputError } from '@benchpipe/cli';
import type { ValidateFunction } from 'ajv';

/** `value` as the schema's type, or an InputError that names `where` and the field. */
export function validated<T>(validate: ValidateFunction<T>, value: unknown, where: string): T {
  if (validate(value)) return value;
  throw new InputError(`${where}: ${describeInvalid(validate, value)}`);
}

/** Why `validate` has just refused `value`: the field, what was expected and what came. */
export function describeInvalid(validate: Pick<ValidateFunction, 'errors'>, value: unknown): string {
  const error = validate.errors?.[0];
  if (!error) return 'not valid';
  const steps = error.instancePath.split('/').slice(1);
  const { missingProperty, additionalProperty, allowedValues, allowedValue } = error.params;
  if (missingProperty) return `${fieldName([...steps, missingProperty])} is missing`;
  if (additionalProperty) return `${fieldName([...steps, additionalProperty])} is not a known field`;
  const allowed = allowedValues ? `must be one of ${allowedValues.join(', ')}` : error.message;
  const expected = error.keyword === 'const' ? `must be ${JSON.stringify(allowedValue)}` : allowed;
  const found = steps.reduce((parent, step) => (parent as Record<string, unknown> | undefined)?.[step], value);
  return `${fieldName(steps)} ${expected}, got ${String(JSON.stringify(found)).slice(0, 60)}`;
}

function fieldName(steps: string[]): string {
  if (steps.length === 0) return 'the value';
  return `field ${steps.map((step, at) => (/^\d+$/.test(step) ? `[${step}]` : at ? `.${step}` : step)).join('')}`;
}
