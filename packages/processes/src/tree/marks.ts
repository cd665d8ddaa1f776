// How we know our own processes. Each tree gets a mark that every descendant inherits. On Linux it is the resident-set
// limit, which the kernel ignores and which outlives `setsid`, a double fork, `env -i` and a new pid namespace.
// Elsewhere it is a variable. An id that another program reports is never used: in a namespace it is someone else's.
import { randomInt } from 'node:crypto';
import { afterShell, type Command } from '../command.ts';

/** A mark is the owner's number, then the tree's. Together they fill the 53 bits that a number holds exactly. */
const TREES_AN_OWNER = 2 ** 22;

/** Stands for this process in each of its marks. */
export const OWNER: number = randomInt(2 ** 30, 2 ** 31);

let trees = 0;

export function newMark(): number {
  return OWNER * TREES_AN_OWNER + (++trees % TREES_AN_OWNER);
}

export function ownerOf(mark: number): number {
  return Math.floor(mark / TREES_AN_OWNER);
}

export function marked(command: Command, mark: number): Command {
  return afterShell([process.platform === 'linux' ? `ulimit -S -m ${mark}` : `export BENCH_MARK=${mark}`], command);
}
