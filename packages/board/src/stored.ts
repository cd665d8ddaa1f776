// What can be told of a stored board without taking its lock.
import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';

/** Whether 0.1.0 began it. That release noted no set-up, so its boards serve for any. */
export function isBoardWithoutSetup(dir: string): boolean {
  const first = linesOf(dir)[0] ?? '';
  return first.includes('"board_init"') && !first.includes('"setup"');
}

/** Whether nothing is left for a builder to do. */
export function hasEnded(dir: string): boolean {
  return /"terminalOutcome":"(passed|blocked|failed)"/.test(linesOf(dir).at(-1) ?? '');
}

function linesOf(dir: string): string[] {
  const path = join(dir, 'board.jsonl');
  return existsSync(path) ? readFileSync(path, 'utf8').trim().split('\n') : [];
}
