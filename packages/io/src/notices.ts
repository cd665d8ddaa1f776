import { basename } from 'node:path';
import { plain } from './format.ts';

export const toolName: string = basename(process.argv[1] ?? 'benchpipe', '.js');

/** One line on stderr, under the tool's name. */
export function notice(message: string): void {
  process.stderr.write(`${toolName}: ${plain(message)}\n`);
}

const said = new Set<string>();

export function noticeOnce(message: string): void {
  if (!said.has(message)) notice(message);
  said.add(message);
}
