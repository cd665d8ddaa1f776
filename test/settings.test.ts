import t from 'tap';
import { chatServer, fenced } from '../packages/testing/src/chat-server.ts';
import { fromJsonLines, record, scratch, shell, toJsonLines, tool } from '../packages/testing/src/index.ts';

const REPLY = fenced('<!doctype html><html><p>Hello</p></html>');

t.test('a system prompt and a temperature are sent, stored apart and never pooled', async (t) => {
  const server = await chatServer(t, REPLY);
  const cwd = scratch(t, {
    'unix.txt': 'Be brief.\nBe <b>kind</b>.\n',
    'windows.txt': '\uFEFFBe brief.\r\nBe <b>kind</b>.\r\n\r\n',
  });
  const ask = async (flags) => {
    const { stdout } = await shell(`bench-prompt smoke --model a/x ${flags} | bench-collect --base-url ${server.url}`, {
      cwd,
    });
    return { ...fromJsonLines(stdout)[0], checks: [{ id: 'loads', status: 'pass', evidence: 'it loads' }] };
  };
  const records = [await ask(''), await ask('--temperature 0'), await ask('--system-file unix.txt')];
  const [plain, cold, told] = server.requests.map(({ body }) => body);
  t.notOk('temperature' in plain);
  t.same(
    plain.messages.map(({ role }) => role),
    ['user'],
  );
  t.equal(cold.temperature, 0);
  t.same(told.messages, [{ role: 'system', content: 'Be brief.\nBe <b>kind</b>.' }, ...plain.messages]);
  t.equal(new Set(records.map(({ id }) => id)).size, 3);
  t.equal((await ask('--system-file windows.txt')).id, records[2].id);
  t.equal((await ask('--temperature 0.0')).id, records[1].id);
  t.equal(server.requests.length, 3, 'neither is paid for again');

  const table = async (format) =>
    (await tool('bench-table', ['--format', format], { input: toJsonLines(records) })).stdout;
  t.same(
    JSON.parse(await table('json')).map(({ runs }) => runs),
    [1, 1, 1],
  );
  t.match(await table('text'), /system prompt [0-9a-f]{8}\n.*temperature 0\n/);
  t.match(await table('html'), 'Be &lt;b&gt;kind');
});

t.test('where they cannot be honoured, nothing is asked', async (t) => {
  const server = await chatServer(t, REPLY, { models: [{ id: 'a/x', supported_parameters: ['max_tokens'] }] });
  const cwd = scratch(t, { 'empty.txt': '\n' });
  const refusals = {
    'smoke --temperature 2.5': /--temperature must be a number from 0 to 2/,
    'smoke --temperature 0,7': /--temperature must be/,
    'smoke --system-file empty.txt': /empty.txt: the file is empty/,
    'tea-garden --mode reply --mode build --temperature 1': /are for reply mode/,
  };
  for (const [args, stderr] of Object.entries(refusals))
    t.match(await shell(`bench-prompt ${args} --model a/x`, { cwd }), { exitCode: 2, stdout: /^$/, stderr }, args);

  const asked = record({ prompt: { text: 'Make a game.' }, temperature: 1 });
  const input = toJsonLines([asked, { ...asked, mode: 'build' }]);
  const { stderr, exitCode } = await tool('bench-collect', ['--base-url', server.url, '--agent-command', 'true'], {
    cwd,
    input,
  });
  t.equal(exitCode, 3);
  t.match(stderr, 'a/x takes no temperature');
  t.match(stderr, 'an agent sets its own');
  t.same(server.requests, []);
});
