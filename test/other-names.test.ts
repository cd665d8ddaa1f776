import { join } from 'node:path';
import t from 'tap';
import { fromJsonLines, root, scratch, tool } from '../packages/testing/src/index.ts';

const NOTICE = /bench-flip-match-v1 is flip-match here.*own wording/;
const PLAN = join(root, 'examples/flip-match/documentation/plans/bench-flip-match.md');

t.test('bench-flip-match-v1 gives the records of flip-match, and a notice', async (t) => {
  for (const [name, ...args] of [
    ['bench-prompt', '--model', 'a/x'],
    ['bench-verify-files', PLAN, '--suite'],
  ]) {
    const [ours, theirs] = [
      await tool(name, [...args, 'flip-match']),
      await tool(name, [...args, 'bench-flip-match-v1']),
    ];
    t.match(fromJsonLines(theirs.stdout), [{ suite: 'flip-match' }], name);
    t.equal(theirs.stdout, ours.stdout);
    t.match(theirs.stderr, NOTICE);
    t.equal(ours.stderr, '');
  }
});

t.test('it names the reference plan of a board too', async (t) => {
  const started = { id: '1', ts: 1, type: 'task_started', level: 'info', taskId: 'W2-A', message: '' };
  const log = join(scratch(t, { 'board.jsonl': JSON.stringify(started) }), 'board.jsonl');
  const { stdout, stderr } = await tool('bench-board', ['check', log, '--plan', 'bench-flip-match-v1']);
  t.match(stderr, NOTICE);
  t.match(
    fromJsonLines(stdout)[0].checks.find(({ id }) => id === 'dependency-order'),
    { status: 'fail', evidence: 'W1-A' },
  );
});
