// A caller's options get the checks that a tool's flags get, with the same messages.
import { InputError } from '@benchpipe/io';

type Parser<T = unknown> = (flag: string) => (value: unknown) => T;
type Parsed<P extends Record<string, Parser>> = { [Name in keyof P]?: ReturnType<ReturnType<P[Name]>> };

/** One parser for each of the options in `Options`, so that the published types and the code cannot drift apart. */
export type ParsersFor<Options> = Record<keyof Options, Parser>;

export const COMMON = { onNotice: instance<(message: string) => void>(Function) };
export const ACCESS = { share: texts, passEnv: texts, sandbox: flag };

/** An option that is misspelt is refused: a lost `budget` would cost money. */
export function parseOptions<P extends Record<string, Parser>>(given: unknown = {}, parsers: P): Parsed<P> {
  if (typeof given !== 'object' || given === null || Array.isArray(given))
    throw new InputError('the options must be an object');
  const entries = Object.entries(given)
    .filter(([, value]) => value !== undefined)
    .map(([name, value]) => {
      if (!Object.hasOwn(parsers, name))
        throw new InputError(`${name} is not a known option; use ${Object.keys(parsers).join(', ')}`);
      return [name, parsers[name]?.(name.replace(/[A-Z]/g, (letter) => `-${letter.toLowerCase()}`))(value)];
    });
  return Object.fromEntries(entries);
}

export function text(name: string): (value: unknown) => string {
  return checked(name, 'a string', (value) => typeof value === 'string');
}

export function texts(name: string): (value: unknown) => string[] {
  return (value) => [value].flat().map(text(name));
}

export function flag(name: string): (value: unknown) => boolean {
  return checked(name, 'true or false', (value) => typeof value === 'boolean');
}

export function oneOf<T extends string>(choices: readonly T[]): Parser<T> {
  return (name) => checked(name, `one of ${choices.join(', ')}`, (value) => choices.includes(value as T));
}

export function instance<T>(type: { name: string; [Symbol.hasInstance](value: unknown): boolean }): Parser<T> {
  return (name) => checked(name, `of type ${type.name}`, (value) => type[Symbol.hasInstance](value));
}

function checked<T>(name: string, expected: string, holds: (value: unknown) => boolean): (value: unknown) => T {
  return (value) => {
    if (holds(value)) return value as T;
    throw new InputError(`--${name} must be ${expected}, got ${String(JSON.stringify(value)).slice(0, 60)}`);
  };
}
