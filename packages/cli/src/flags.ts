// `coerce` functions for yargs. Each error names the flag, what was expected and what came.

import { InputError } from '@benchpipe/io';
import ms from 'ms';

const LONGEST_TIMER_MS = 2 ** 31 - 1;

/** A flag that takes one value. yargs would turn a repeated one into a list. */
export function single<T = string>(flag: string): (value: unknown) => T {
  return (value) => {
    if (Array.isArray(value)) throw new InputError(`--${flag} was given more than once`);
    return value as T;
  };
}

/** A flag that needs a value. Without `parse`, the value is its text. */
export function option<T = string>(
  flag: string,
  describe: string,
  parse: (flag: string) => (value: unknown) => T = single,
): { type: 'string'; requiresArg: true; coerce: (value: unknown) => T; describe: string } {
  return { type: 'string', requiresArg: true, coerce: parse(flag), describe };
}

/** `90s`, `60m`, `1.5h` or a bare number of seconds, as milliseconds. */
export function duration(flag: string, { orZero = false } = {}): (value: unknown) => number {
  return numeric(flag, 'a duration such as 90s or 60m', (text) => {
    const millis = ms((/^[\d.]+$/.test(text) ? `${text}s` : text) as ms.StringValue);
    return millis > 0 || (orZero && millis === 0) ? Math.min(millis, LONGEST_TIMER_MS) : undefined;
  });
}

export function count(flag: string, least = 1): (value: unknown) => number {
  return numeric(flag, `a whole number from ${least}`, (text) =>
    Number.isSafeInteger(Number(text)) && Number(text) >= least ? Number(text) : undefined,
  );
}

export function dollars(flag: string): (value: unknown) => number {
  return numeric(flag, 'an amount in US dollars such as 2.50', (text) =>
    /^\$?\d*\.?\d+(e-\d+)?$/.test(text) ? Number(text.replace('$', '')) : undefined,
  );
}

export function temperature(flag: string): (value: unknown) => number {
  return numeric(flag, 'a number from 0 to 2 such as 0.7', (text) =>
    /^\d*\.?\d+$/.test(text) && Number(text) <= 2 ? Number(text) : undefined,
  );
}

function numeric(
  flag: string,
  expected: string,
  parse: (text: string) => number | undefined,
): (value: unknown) => number {
  return (value) => {
    const text = String(single(flag)(value)).trim();
    const parsed = text === '' ? undefined : parse(text);
    if (parsed === undefined) throw new InputError(`--${flag} must be ${expected}, got "${text}"`);
    return parsed;
  };
}
