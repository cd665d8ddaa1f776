import { describe, placeOf } from '@benchpipe/page/world/thrown';
import { tell } from './link.ts';

/** A game that throws in every frame would flood the report. */
const MOST_ERRORS = 20;

/** Passes on what would fail `no-errors`, each message once. */
export function reportErrors(): void {
  const told = new Set<string>();
  const report = (message: string, line?: number): void => {
    if (!told.has(message) && told.size < MOST_ERRORS) tell({ type: 'error', message, line });
    if (told.size < MOST_ERRORS) told.add(message);
  };
  addEventListener('error', ({ error, message, lineno }) =>
    report(describe(error ?? message), placeOf(error).line ?? lineno),
  );
  addEventListener('unhandledrejection', ({ reason }) => report(describe(reason), placeOf(reason).line));
  const { error } = console;
  console.error = (...parts: unknown[]): void => {
    report(parts.map(describe).join(' '), placeOf(new Error()).line);
    error(...parts);
  };
}
