import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { sha256 } from '@benchpipe/records';

export const FILES = 'files';

/** The file with this hash in a `--libraries` folder, unless it is absent or damaged. */
export function readLibraryFile(folder: string, hash: string): Buffer | undefined {
  try {
    const body = readFileSync(join(folder, FILES, hash));
    return sha256(body) === hash ? body : undefined;
  } catch {
    return undefined;
  }
}
