export const EXIT = { failed: 1, badInput: 2, incomplete: 3 } as const;

type ExitCode = (typeof EXIT)[keyof typeof EXIT];

const PRECEDENCE: unknown[] = [EXIT.failed, EXIT.incomplete, EXIT.badInput];

/** Sets the exit code unless a weightier one is set: 2 wins over 3, and 3 over 1. */
export function raiseExit(code: ExitCode): void {
  if (PRECEDENCE.indexOf(code) > PRECEDENCE.indexOf(process.exitCode)) process.exitCode = code;
}
