// Parsers for the values of flags, and of the library's options. Each error names the flag, what was expected and what came.

import ms from 'ms';
import { InputError } from './errors.ts';

const LONGEST_TIMER_MS = 2 ** 31 - 1;

/** A flag that takes one value. yargs would turn a repeated one into a list. */
export function single<T = string>(flag: string): (value: unknown) => T {
  return (value) => {
    if (Array.isArray(value)) throw new InputError(`--${flag} was given more than once`);
    return value as T;
  };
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

/** From 0 to 1. */
export function share(flag: string): (value: unknown) => number {
  return numeric(flag, 'a number from 0 to 1 such as 0.8', (text) =>
    Number(text) >= 0 && Number(text) <= 1 ? Number(text) : undefined,
  );
}

/** An empty value is a shell variable that was never set, and would silently reuse or split a round. */
export function filled(flag: string): (value: unknown) => string {
  return (value) => {
    const text = String(single(flag)(value)).trim();
    if (text === '') throw new InputError(`--${flag} is empty`);
    return text;
  };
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
