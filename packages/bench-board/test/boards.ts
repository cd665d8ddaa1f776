import { readFileSync } from 'node:fs';
import { fromJsonLines, scratch, tool } from '@benchpipe/testing';

/** A task that must write "good" into a file of its own name. */
export const task = (id, wave, dependsOn = [], more = {}) => ({
  id,
  wave,
  dependsOn,
  build: `Write good into ${id}.txt.`,
  files: [`${id}.txt`],
  test: `grep -x good ${id}.txt || { echo "found $(cat ${id}.txt)"; exit 1; }`,
  ...more,
});

export function boardIn(t, graph) {
  const cwd = scratch(t, { 'graph.json': JSON.stringify(graph) });
  const start = (args, env) => tool('bench-board', ['run', 'graph.json', ...args], { cwd, env });
  return { cwd, start, run: async (args, env) => resultOf(await start(args, env)) };
}

export function resultOf({ stdout, stderr, exitCode }) {
  const [record] = fromJsonLines(stdout);
  if (!record) throw new Error(`no record: ${stderr}`);
  const events = fromJsonLines(readFileSync(record.board.log, 'utf8'));
  const valid = record.checks?.filter(({ id, status }) => id !== 'board-completes' && status === 'pass').length === 8;
  return { ...record, events, valid, stderr, exitCode };
}

export const taskIn = (prompt) => /builder of task (\S+)\./.exec(prompt)?.[1] ?? 'final';
