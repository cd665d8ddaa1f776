import { dirname, resolve } from 'node:path';
import { InputError } from '@benchpipe/io';
import { type Suite, validated } from '@benchpipe/records';
import { readDataFile } from '@benchpipe/records/data-file';
import { validate } from '@benchpipe/records/generated/suite';
import { mistakeIn, playerFor } from './mistakes.ts';
import { compileScript } from './script.ts';
import { inFullSpelling } from './spellings.ts';

/** A user's suite, complete in itself: its script is compiled into it, so that a record needs no file beside it. */
export async function readSuiteFile(path: string): Promise<Suite> {
  const written = validated(validate, inFullSpelling(await readDataFile(path), path), path);
  const suite = { ...written, player: written.player ?? playerFor(written) };
  if (suite.script !== undefined)
    suite.scriptSource = await compileScript(resolve(dirname(path), suite.script), `${path}: field script`);
  const mistake = mistakeIn(suite);
  if (mistake) throw new InputError(`${path}: ${mistake}`);
  return suite;
}
