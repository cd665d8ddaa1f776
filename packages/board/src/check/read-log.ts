import { createReadStream } from 'node:fs';
import { InputError, reasonOf } from '@benchpipe/io';
import { describeInvalid, readLines } from '@benchpipe/records';
import { validate } from '@benchpipe/records/generated/board-event';

/** An event that the invariants speak of, and the line that it is on. */
export interface Entry {
  line: number;
  id?: string | number;
  type: string;
  /** Empty for an event of the whole board. */
  task: string;
  detail: Record<string, unknown>;
}

export interface Log {
  entries: Entry[];
  damaged: { line: number; problem: string }[];
}

const BOARD_EVENTS = ['board_init', 'final_test_started', 'final_test_verdict', 'board_terminal'];
const TASK_EVENTS = [
  'task_started',
  'task_status',
  'build_verdict',
  'test_verdict',
  'task_retry',
  'merge_result',
  'task_quarantined',
];

/** The field of `detail` without which an event says nothing. */
const NEEDED = new Map([
  ['task_status', 'to'],
  ['build_verdict', 'verdict'],
  ['test_verdict', 'verdict'],
  ['final_test_verdict', 'verdict'],
  ['task_retry', 'attemptKind'],
  ['merge_result', 'outcome'],
]);

/** Reads anyone's log, from stdin for `-`. The order of the lines is the order of events: clocks can go back. */
export async function readLog(path: string): Promise<Log> {
  const log: Log = { entries: [], damaged: [] };
  try {
    for await (const line of readLines(path === '-' ? process.stdin : createReadStream(path))) {
      const entry = 'problem' in line ? line.problem : toEntry(line.value, line.number);
      if (typeof entry === 'string') log.damaged.push({ line: line.number, problem: entry });
      else if (entry) log.entries.push(entry);
    }
  } catch (error) {
    throw new InputError(`${path}: ${reasonOf(error)}`);
  }
  return log;
}

/** The entry, what is wrong with it, or nothing for an event of another type. */
export function toEntry(value: unknown, line: number): Entry | string | undefined {
  const type: unknown = (value as { type?: unknown } | null)?.type;
  if (typeof type === 'string' && ![...BOARD_EVENTS, ...TASK_EVENTS].includes(type)) return undefined;
  if (!validate(value)) return describeInvalid(validate, value);
  const ofTask = TASK_EVENTS.includes(value.type);
  if (ofTask && !value.taskId) return `field taskId is missing from ${value.type}`;
  const detail = value.detail ?? {};
  const needed = NEEDED.get(value.type);
  if (needed && typeof detail[needed] !== 'string') return `field detail.${needed} is missing from ${value.type}`;
  return { line, id: value.id, type: value.type, task: ofTask ? (value.taskId ?? '') : '', detail };
}
