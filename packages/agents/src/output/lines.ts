import { closeSync, constants, openSync, readSync, statSync } from 'node:fs';
import type { Transform } from 'node:stream';
import split from 'split2';

const LONGEST_LINE = 16 * 2 ** 20;
const POLL_MS = 100;

/** A stream that takes bytes and calls `onLine`. An endless line is dropped. */
export function lineReader(onLine: (line: string) => void): Transform {
  const options = { maxLength: LONGEST_LINE, skipOverflow: true };
  return split(options).on('data', onLine);
}

/** Passes what is added to a file from now on to `reader`. The function returned reads the rest and ends it. */
export function follow(path: string, reader: Transform): () => void {
  let offset = sizeOf(path);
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
  const timer = setInterval(read, POLL_MS);
  return () => {
    clearInterval(timer);
    read();
    reader.end();
  };
}

function sizeOf(path: string): number {
  const stats = statSync(path, { throwIfNoEntry: false });
  return stats?.isFile() ? stats.size : 0;
}
