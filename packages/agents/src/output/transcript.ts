import { closeSync, mkdirSync, openSync, writeSync } from 'node:fs';
import { dirname } from 'node:path';

const LIMIT_MB = 64;

/** Adds one turn's lines to a file. A runaway agent cannot fill the disk through it, nor can a full disk end the turn. */
export function openTranscript(path: string): { add: (line: string) => void; close: () => void } {
  mkdirSync(dirname(path), { recursive: true });
  const file = openSync(path, 'a');
  let room = LIMIT_MB * 2 ** 20;
  return {
    add(line) {
      if (room <= 0) return;
      try {
        room -= writeSync(file, `${line}\n`);
        if (room <= 0) writeSync(file, `[the rest is left out: a turn's transcript is limited to ${LIMIT_MB} MB]\n`);
      } catch {
        room = 0;
      }
    },
    close() {
      room = 0;
      closeSync(file);
    },
  };
}
