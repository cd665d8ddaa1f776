import { closeSync, constants, openSync, readSync, statSync } from 'node:fs';
import type { Transform } from 'node:stream';
import { finished } from 'node:stream/promises';
import split from 'split2';

const LONGEST_LINE = 16 * 2 ** 20;
const POLL_MS = 100;

/** A stream that takes bytes and calls `onLine`. An endless line is dropped. */
export function lineReader(onLine: (line: string) => void): Transform {
  const options = { maxLength: LONGEST_LINE, skipOverflow: true };
  return split(options).on('data', onLine);
}

/**
 * Calls `onLine` for what is added from now on to the files that `paths` lists, new ones included. The function returned
 * reads the rest.
 */
export function follow(paths: () => string[], onLine: (line: string) => void): () => Promise<void> {
  const tails = new Map(paths().map((path) => [path, tailOf(path, sizeOf(path), onLine)]));
  const readAll = (): void => {
    for (const path of paths()) if (!tails.has(path)) tails.set(path, tailOf(path, 0, onLine));
    for (const { read } of tails.values()) read();
  };
  const timer = setInterval(readAll, POLL_MS);
  return async () => {
    clearInterval(timer);
    readAll();
    await Promise.allSettled([...tails.values()].map(({ reader }) => finished(reader.end())));
  };
}

function tailOf(path: string, from: number, onLine: (line: string) => void): { read: () => void; reader: Transform } {
  const reader = lineReader(onLine);
  let offset = from;
  const read = (): void => {
    const added = Buffer.alloc(Math.max(0, Math.min(sizeOf(path) - offset, LONGEST_LINE)));
    if (added.length === 0) return;
    try {
      const file = openSync(path, constants.O_RDONLY | constants.O_NONBLOCK | constants.O_NOFOLLOW);
      const length = readSync(file, added, 0, added.length, offset);
      closeSync(file);
      offset += length;
      reader.write(added.subarray(0, length));
    } catch {
      // The agent can reach the file, and may have removed it just now.
    }
  };
  return { read, reader };
}

function sizeOf(path: string): number {
  const stats = statSync(path, { throwIfNoEntry: false });
  return stats?.isFile() ? stats.size : 0;
}
