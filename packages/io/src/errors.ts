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
