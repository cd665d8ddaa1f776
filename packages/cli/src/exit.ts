export const EXIT = { failed: 1, badInput: 2, incomplete: 3 } as const;

type ExitCode = (typeof EXIT)[keyof typeof EXIT];

const PRECEDENCE: unknown[] = [EXIT.failed, EXIT.incomplete, EXIT.badInput];

/** Sets the exit code unless a weightier one is set: 2 wins over 3, and 3 over 1. */
export function raiseExit(code: ExitCode): void {
  if (PRECEDENCE.indexOf(code) > PRECEDENCE.indexOf(process.exitCode)) process.exitCode = code;
}

/** Bad usage or bad input. Its message is all that the user sees, and the tool exits 2. */
export class InputError extends Error {}

const FILE_ERRORS: Record<string, string> = {
  ENOENT: 'no such file or folder',
  ENOTDIR: 'no such file or folder',
  EISDIR: 'is a folder, not a file',
  EACCES: 'permission denied',
  ENOSPC: 'the disk is full',
};

/** What went wrong, in plain words where it is a common file error. The caller names the file. */
export function reasonOf(error: unknown): string {
  if (!(error instanceof Error)) return String(error);
  return FILE_ERRORS[(error as NodeJS.ErrnoException).code ?? ''] ?? error.message;
}
