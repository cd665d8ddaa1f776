import { createReadStream } from 'node:fs';
import { buffer } from 'node:stream/consumers';
import { InputError, reasonOf } from './errors.ts';
import { decodePage, decodeText } from './text.ts';

const MEGABYTE = 2 ** 20;

/** Reads a text file that the user named, without its byte order mark and with `\n` line ends. */
export function readTextFile(path: string, limitBytes: number = 16 * MEGABYTE): Promise<string> {
  return read(path, limitBytes, decodeText);
}

export function readPageFile(path: string, limitBytes: number): Promise<string> {
  return read(path, limitBytes, decodePage);
}

async function read(
  path: string,
  limitBytes: number,
  decode: (bytes: Buffer) => string | Promise<string>,
): Promise<string> {
  try {
    const bytes = await buffer(createReadStream(path, { end: limitBytes }));
    if (bytes.length > limitBytes) throw new Error(`larger than the limit of ${limitBytes / MEGABYTE} MB`);
    return (await decode(bytes)).replaceAll('\r\n', '\n');
  } catch (error) {
    throw new InputError(`${path}: ${reasonOf(error)}`);
  }
}
