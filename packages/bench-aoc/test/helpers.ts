import { mkdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { fromJsonLines, scratch, tool } from '@benchpipe/testing';

/** Two days of inputs and puzzles, and an empty work folder. The answer to day D, part P is DP, such as 12. */
export function setUp(t, files = {}) {
  const days = [1, 2].flatMap((day) => [
    [`inputs/Day0${day}/input.example`, 'example\n'],
    [`inputs/Day0${day}/input.real`, 'real\n'],
    ...[1, 2].flatMap((part) => [
      [`puzzles/Day0${day}/PART_${part}.description`, `Write ${day}${part}\n`],
      [`puzzles/Day0${day}/PART_${part}.answer`, `${day}${part}\n`],
    ]),
  ]);
  const dir = scratch(t, { ...Object.fromEntries(days), ...files });
  const work = join(dir, 'work');
  mkdirSync(work, { recursive: true });
  const env = {
    HOME: dir,
    PI_CODING_AGENT_DIR: join(dir, 'pi'),
    PI_OFFLINE: '1',
    TMUX: '',
    TMUX_TMPDIR: dir,
    TOP: dir,
  };
  // Scripts keep their notes in $TOP, unless the agents are to be `alone`.
  const start = (args, options = {}) =>
    tool('bench-aoc', [...args, ...(options.alone ? [] : ['--share', dir, '--pass-env', 'TOP'])], {
      cwd: work,
      ...options,
      env: { ...env, ...options.env },
    });
  const ledger = () => fromJsonLines(readFileSync(join(work, 'aoc-ledger.jsonl'), 'utf8'));
  return { dir, work, env, start, ledger, read: (path) => readFileSync(join(dir, path), 'utf8') };
}

export const COMMON = ['2025', 'bash', 'low', '--inputs', '../inputs', '--stagger', '0'];
export const UNATTENDED = [...COMMON, '--puzzles', '../puzzles', '--eject', 'auto'];

/** Shell that writes the right answer, and a source file. */
export const SOLVE = 'touch solve.sh; echo $BENCH_TASK | tr -d DP > ANSWER.txt';

/** Flags for models that each run their own piece of shell. */
export function agents(scripts) {
  const cases = Object.entries(scripts).map(([model, script]) => `${model}) ${script};;`);
  const models = Object.keys(scripts).flatMap((model) => ['--model', model]);
  return [...models, '--agent-command', `case $BENCH_MODEL in ${cases.join(' ')} esac`];
}

/** `D1P1 right ok pass`, with `ejected` where it was; sorted. */
export function outline(records) {
  const line = ({ task, model, attempt, checks, tournament }) =>
    [task, model, attempt.status, checks?.[0].status, tournament.ejected && 'ejected'].filter(Boolean).join(' ');
  return (typeof records === 'string' ? fromJsonLines(records) : records).map(line).sort();
}
