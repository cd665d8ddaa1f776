import { basename, dirname } from 'node:path';
import { InputError, readTextFile, reasonOf } from '@benchpipe/io';
import type { BuildFailure } from 'esbuild';

const LARGEST_BYTES = 2 ** 20;

/** Bundles a play script for the page, without running it. `where` begins the message of any mistake. */
export async function compileScript(path: string, where: string): Promise<string> {
  const { build } = await import('esbuild');
  try {
    if ((await readTextFile(path, LARGEST_BYTES)).trim() === '') throw new Error(`${basename(path)} is empty`);
    const { outputFiles } = await build({
      stdin: {
        contents: `export { default } from ${JSON.stringify(`./${basename(path)}`)}`,
        resolveDir: dirname(path),
      },
      absWorkingDir: dirname(path),
      bundle: true,
      write: false,
      globalName: 'script',
      target: 'es2022',
      // Comments and layout stay out, so that tables do not take a reworded script for another benchmark.
      minifyWhitespace: true,
      legalComments: 'none',
      tsconfigRaw: {},
      logLevel: 'silent',
    });
    return outputFiles[0]?.text ?? '';
  } catch (error) {
    throw new InputError(`${where}: ${explain(error, basename(path))}`);
  }
}

function explain(error: unknown, name: string): string {
  const [first] = (error as BuildFailure).errors ?? [];
  if (!first) return reasonOf(error);
  if (/^No matching export.*"default"/.test(first.text) && first.location?.file === '<stdin>')
    return `${name} must export its function as the default`;
  return `${first.location?.file ?? name}, line ${first.location?.line ?? 1}: ${first.text}`;
}
