import { readdirSync } from 'node:fs';
import { fromJsonLines, record, scratch, toJsonLines, tool } from '@benchpipe/testing';
import { fenced } from '@benchpipe/testing/chat-server';
import t from 'tap';
import { PAGE, REPLY } from './helpers.ts';

async function from(t, files, fields) {
  const cwd = scratch(t, files);
  const input = toJsonLines(fields.map((each) => record(each)));
  const result = await tool('bench-collect', ['--from', '.', '--jobs', '1'], { cwd, input });
  return { ...result, cwd, attempts: fromJsonLines(result.stdout).map(({ attempt }) => attempt) };
}

t.test('files are found under the names that people give them', async (t) => {
  const named = {
    'a__one.md': { model: 'a/one' },
    'a/two.txt': { model: 'a/two' },
    'A Three Free.HTML': { model: 'a/three:free' },
    'four-4.5': { model: 'a/four-4.5' },
    'Fünf (mini).markdown': { model: 'a/five', label: 'fünf mini' },
    '9f2c41d07b6e.htm': { model: 'a/six', id: '9f2c41d07b6e' },
    'a__one.trial-2.md': { model: 'a/one', trial: 2 },
    'a_one_3.html.txt': { model: 'a/one', trial: 3 },
    'a-one-high.md': { model: 'a/one', effort: 'high' },
    'reaction-tap/a__one.md': { model: 'a/one', suite: 'reaction-tap' },
  };
  const files = Object.fromEntries(Object.keys(named).map((name) => [name, REPLY]));
  const { exitCode, attempts, cwd } = await from(t, { ...files, '._a__one.md': 'junk' }, Object.values(named));
  t.strictSame(
    attempts,
    Object.keys(named).map((file) => ({ status: 'ok', reply: REPLY, html: PAGE, file })),
  );
  t.same([exitCode, readdirSync(cwd).includes('runs')], [0, false]);
});

t.test('a page or a reply, however it was saved', async (t) => {
  const windows = (text) => `\ufeff${text.replaceAll('\n', '\r\n')}`;
  const files = {
    'a.html': windows(PAGE),
    'b.md': windows(REPLY),
    'c.txt': PAGE,
    'd.md': REPLY,
    'd.html': PAGE,
    'e.md': 'No.',
  };
  const { attempts } = await from(
    t,
    files,
    [...'abcde'].map((model) => ({ model })),
  );
  t.same(
    attempts.map(({ html, status }) => html ?? status),
    [PAGE, PAGE, PAGE, PAGE, 'no-artifact'],
  );
});

t.test("a slip in saving is an error, never the model's failure or another's answer", async (t) => {
  const files = {
    'x.md': REPLY,
    'empty.md': '\n',
    'two.md': fenced('<p>other</p>'),
    'two.html': PAGE,
    'wide.md': Buffer.from(`Thé\n${REPLY}`, 'latin1'),
  };
  const fields = [
    { model: 'a/x' },
    { model: 'b/x' },
    { trial: 2 },
    { model: 'empty' },
    { model: 'two' },
    { model: 'wide' },
  ];
  const { exitCode, attempts } = await from(t, files, fields);
  t.equal(exitCode, 3);
  t.match(attempts, [
    { status: 'ok' },
    ...[/taken for a\/x/, /save it as a__x\.trial-2\.md/, /is empty/, /both fit/, /not UTF-8/].map((error) => ({
      status: 'error',
      error,
    })),
  ]);
});

t.test('a missing folder is bad usage', async (t) => {
  const { exitCode, stderr } = await tool('bench-collect', ['--from', 'nowhere'], { cwd: scratch(t) });
  t.same([exitCode, stderr], [2, 'bench-collect: --from nowhere: no such file or folder']);
});
