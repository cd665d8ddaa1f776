import type { Suite } from '@benchpipe/records';

/** A prompt says all that it is graded on, so a suite that checks `self-contained` has asked for that. */
export function allowsLibraries(suite?: Suite): boolean {
  return suite?.libraries ?? !suite?.checks.some(({ id }) => id === 'self-contained');
}
