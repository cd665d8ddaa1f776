import type { Mode, Suite, SuiteCheck } from '@benchpipe/records';

/** The modes that a suite offers, its default first. */
export function modesOf(suite: Suite): [Mode, ...Mode[]] {
  const [first = suite.mode ?? 'reply', ...rest] = Object.keys(suite.modes ?? {}) as Mode[];
  return [first, ...rest];
}

export function tasksOf(suite?: Suite): string[] {
  return Object.keys(suite?.tasks ?? {});
}

export function promptFor(suite: Suite, mode: Mode, task?: string): string {
  const parts = [task && suite.tasks?.[task], suite.prompt, suite.modes?.[mode]];
  return parts.flatMap((part) => (part ? [part.trim()] : [])).join('\n\n');
}

/** The checks that apply in a mode, advisory ones included; with `by`, only that verifier's. */
export function checksFor(suite: Suite, mode: Mode, by?: SuiteCheck['by']): SuiteCheck[] {
  return suite.checks.filter((check) => (check.modes?.includes(mode) ?? true) && (!by || (check.by ?? 'html') === by));
}
