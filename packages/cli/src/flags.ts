import { single } from '@benchpipe/io/values';

export { count, dollars, duration, filled, share, single, temperature } from '@benchpipe/io/values';

/** A flag that needs a value. Without `parse`, the value is its text. */
export function option<T = string>(
  flag: string,
  describe: string,
  parse: (flag: string) => (value: unknown) => T = single,
): { type: 'string'; requiresArg: true; coerce: (value: unknown) => T; describe: string } {
  return { type: 'string', requiresArg: true, coerce: parse(flag), describe };
}
