import { InputError, readTextFile, reasonOf } from '@benchpipe/cli';
import { parse } from 'yaml';

/** Reads a YAML or JSON file that the user named. Not in the index, so that only tools that need YAML load it. */
export async function readDataFile(path: string): Promise<unknown> {
  return parseData(await readTextFile(path), path);
}

export function parseData(text: string, path: string): unknown {
  if (text.trim() === '') throw new InputError(`${path}: the file is empty`);
  try {
    return parse(text);
  } catch (error) {
    throw new InputError(`${path}: not valid YAML or JSON: ${reasonOf(error).split('\n')[0]?.replace(/:$/, '')}`);
  }
}
