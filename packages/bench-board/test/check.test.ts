import { join } from 'node:path';
import { scratch, toJsonLines, tool } from '@benchpipe/testing';
import t from 'tap';

const EVENTS = [
  { type: 'board_init' },
  { type: 'task_status', taskId: 'A', detail: { from: 'planned', to: 'in_progress' } },
  { type: 'task_started', taskId: 'A' },
  { type: 'task_status', taskId: 'A', detail: { from: 'in_progress', to: 'testing' } },
  { type: 'merge_result', taskId: 'A', detail: { outcome: 'merged' } },
  { type: 'task_status', taskId: 'A', detail: { from: 'testing', to: 'complete' } },
].map((event, at) => ({ id: `e${at}`, ts: at, level: 'info', message: '', ...event }));
const LOG = toJsonLines(EVENTS);

async function check(t, log, args = ['--plan', 'graph.json']) {
  const cwd = scratch(t, { 'log.jsonl': log, 'graph.json': '{"tasks": [{"id": "A", "wave": "W1"}]}' });
  const { stdout, ...rest } = await tool('bench-board', ['check', 'log.jsonl', ...args], { cwd });
  const record = JSON.parse(stdout);
  return { ...rest, record, statuses: record.checks.map(({ status }) => status[0]).join('') };
}

t.test('one record, and the exit code', async (t) => {
  const clean = await check(t, LOG);
  t.match(clean, {
    exitCode: 0,
    statuses: 'pppppppp',
    record: { source: 'log.jsonl', model: 'log', checks: [{ by: 'board' }] },
  });
  t.same((await check(t, `\ufeff\r\n${LOG.replaceAll('\n', '\r\n\r\n')}`)).record, clean.record, 'saved on Windows');
  t.match(await check(t, LOG, []), { exitCode: 0, statuses: 'pppppppp', stderr: 'checking against graph.json' });
  const alone = (...args) => tool('bench-board', ['check', '-', ...args], { input: LOG });
  t.match(await alone(), { exitCode: 3, stdout: '"unknown"', stderr: 'without --plan' });
  t.match(await alone('--no-fail'), { exitCode: 0 });
  const unmerged = toJsonLines(EVENTS.toSpliced(4, 1));
  t.match(await check(t, unmerged), { exitCode: 1, statuses: 'pppfpppp' });
  t.match(await check(t, unmerged, ['--no-fail']), { exitCode: 0 });
  t.match(await tool('bench-board', ['check', '-'], { input: unmerged }), {
    exitCode: 1,
    stdout: 'task_status e5: A was never merged',
  });
});

t.test('an empty or damaged log is never a pass', async (t) => {
  for (const [log, stderr] of [
    ['', 'holds no board events'],
    ['{"type": "nudge"}\n', 'holds no board events'],
    [LOG.slice(0, -20), 'log.jsonl: line 6: not JSON'],
    [`${LOG}[1]\n`, 'line 7: the value must be object'],
    [LOG.replace('"taskId":"A",', ''), 'line 2: field taskId is missing'],
  ]) {
    t.match(await check(t, log), { exitCode: 2, statuses: 'uuuuuuuu', stderr });
  }
  t.match(await tool('bench-board', ['check', join(scratch(t), 'none')]), { exitCode: 2, stderr: 'no such file' });
  t.match(await tool('bench-board', ['dance']), { exitCode: 2 });
});
