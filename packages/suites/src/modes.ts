import type { Mode, Suite, SuiteCheck } from '@benchpipe/records';

/** The modes that a suite offers, its default first. */
export function modesOf(suite: Suite): [Mode, ...Mode[]] {
  const [first = suite.mode ?? 'reply', ...rest] = Object.keys(suite.modes ?? {}) as Mode[];
  return [first, ...rest];
}

export function promptFor(suite: Suite, mode: Mode): string {
  return [suite.prompt, suite.modes?.[mode]].flatMap((part) => (part ? [part.trim()] : [])).join('\n\n');
}

/** The checks that apply in a mode, advisory ones included; with `by`, only that verifier's. */
export function checksFor(suite: Suite, mode: Mode, by?: SuiteCheck['by']): SuiteCheck[] {
  return suite.checks.filter((check) => (check.modes?.includes(mode) ?? true) && (!by || (check.by ?? 'html') === by));
}
