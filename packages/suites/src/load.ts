import { InputError, noticeOnce } from '@benchpipe/io';
import type { Suite } from '@benchpipe/records';
import { builtInSuite, builtInSuiteNames } from './built-in.ts';

/** What others call the same task. Their prompt is not ours, so records never carry these names. */
const OTHER_NAMES = new Map([['bench-flip-match-v1', 'flip-match']]);

/** A built-in suite by its name, or a user's own by the path of its YAML or JSON file. */
export async function loadSuite(nameOrPath: string): Promise<Suite> {
  const builtIn = suiteCalled(nameOrPath);
  if (builtIn) return builtIn;
  if (!/[./]/.test(nameOrPath)) {
    throw new InputError(
      `no suite is named "${nameOrPath}": use ${builtInSuiteNames().join(', ')} or the path of a suite file`,
    );
  }
  const { readSuiteFile } = await import('./file.ts');
  return readSuiteFile(nameOrPath);
}

/** The built-in suite that a person means by a name on the command line. */
export function suiteCalled(typed: string): Suite | undefined {
  const name = typed.toLowerCase();
  const ours = OTHER_NAMES.get(name);
  if (ours)
    noticeOnce(`${name} is ${ours} here, and in records: the same task and criteria, in benchpipe's own wording`);
  return builtInSuite(ours ?? name);
}
