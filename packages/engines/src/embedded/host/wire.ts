// Both ways are synchronous: a page that goes on to loop for ever has still been heard, and a script is there when
// the parser needs it.
import { readSync, writeSync } from 'node:fs';
import { ANSWER_FD, type Answer, type Report, type Use } from '../protocol.ts';

const NEWLINE = 10;
const BEAT_EVERY_MS = 200;

let nextBeatAt = 0;

export function report(what: Report): void {
  const bytes = Buffer.from(`${JSON.stringify(what)}\n`);
  for (let written = 0; written < bytes.length; ) written += writeSync(1, bytes, written);
}

export function beat(): void {
  if (performance.now() < nextBeatAt) return;
  nextBeatAt = performance.now() + BEAT_EVERY_MS;
  report({ type: 'message', json: JSON.stringify({ type: 'beat' }) });
}

export function read(url: string, as: Use): Answer {
  const inline = /^data:([^,]*),(.*)$/is.exec(url);
  if (inline) {
    const [, type = '', data = ''] = inline;
    if (as === 'asset') return '';
    return /;base64$/i.test(type) ? Buffer.from(unescape(data), 'base64').toString() : decodeURIComponent(data);
  }
  report({ type: 'read', url, as });
  const chunks: Buffer[] = [];
  while (chunks.at(-1)?.at(-1) !== NEWLINE) {
    const chunk = Buffer.allocUnsafe(65_536);
    const length = readSync(ANSWER_FD, chunk);
    if (length === 0) process.exit();
    chunks.push(chunk.subarray(0, length));
  }
  return JSON.parse(Buffer.concat(chunks).toString());
}
