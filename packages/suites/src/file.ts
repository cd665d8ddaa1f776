import { type Suite, validated } from '@benchpipe/records';
import { readDataFile } from '@benchpipe/records/data-file';
import { validate } from '@benchpipe/records/generated/suite';

export async function readSuiteFile(path: string): Promise<Suite> {
  return validated(validate, await readDataFile(path), path);
}
