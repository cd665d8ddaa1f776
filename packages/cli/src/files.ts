import { createReadStream } from 'node:fs';
import { buffer } from 'node:stream/consumers';
import { InputError, reasonOf } from './exit.ts';

const MEGABYTE = 2 ** 20;

/** Reads a UTF-8 file that the user named, without its byte order mark and with `\n` line ends. */
export async function readTextFile(path: string, limitBytes: number = 16 * MEGABYTE): Promise<string> {
  const bytes = await buffer(createReadStream(path, { end: limitBytes })).catch((error: unknown) => {
    throw new InputError(`${path}: ${reasonOf(error)}`);
  });
  if (bytes.length > limitBytes) throw new InputError(`${path}: larger than the limit of ${limitBytes / MEGABYTE} MB`);
  try {
    return new TextDecoder('utf-8', { fatal: true }).decode(bytes).replaceAll('\r\n', '\n');
  } catch {
    throw new InputError(`${path}: not UTF-8 text; save it as UTF-8`);
  }
}
