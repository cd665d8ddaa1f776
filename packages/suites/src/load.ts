import { InputError } from '@benchpipe/io';
import type { Suite } from '@benchpipe/records';
import { builtInSuite, builtInSuiteNames } from './built-in.ts';

/** A built-in suite by its name, or a user's own by the path of its YAML or JSON file. */
export async function loadSuite(nameOrPath: string): Promise<Suite> {
  const builtIn = builtInSuite(nameOrPath.toLowerCase());
  if (builtIn) return builtIn;
  if (!/[./]/.test(nameOrPath)) {
    throw new InputError(
      `no suite is named "${nameOrPath}": use ${builtInSuiteNames().join(', ')} or the path of a suite file`,
    );
  }
  const { readSuiteFile } = await import('./file.ts');
  return readSuiteFile(nameOrPath);
}
