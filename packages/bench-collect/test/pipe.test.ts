import { once } from 'node:events';
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { fromJsonLines, needs, shell, toJsonLines, tool } from '@benchpipe/testing';
import { chunk } from '@benchpipe/testing/chat-server';
import t from 'tap';
import { asking, bench, gate, priced, REPLY, stalling } from './helpers.ts';

const many = (count) => Array.from({ length: count }, (_, at) => asking(`m${at}`));

t.test('bad lines are named, and the rest go through', async (t) => {
  const { start } = await bench(t, REPLY);
  const lines = [asking('a'), asking('b', { trial: 'one' }), asking('c', { prompt: undefined }), asking('d\u2028')];
  const input = `\ufeff${lines.map((line) => JSON.stringify(line)).join('\r\n')}\r\n\r\n{oops`;
  const { exitCode, stdout, stderr } = await start([], ['--jobs', '1'], { input });
  t.same([exitCode, fromJsonLines(stdout).map(({ model }) => model)], [2, ['a', 'd\u2028']]);
  t.match(
    stderr,
    /bench-collect: line 2: field trial[\s\S]*line 3: field prompt.text is missing[\s\S]*line 6: not JSON/,
  );
});

t.test('a finished attempt passes through, and an error is asked again without its old results', async (t) => {
  const { collect, asked } = await bench(t, REPLY);
  const results = { checks: [{ id: 'loads', status: 'unknown', evidence: 'none' }] };
  const done = asking('a', { attempt: { status: 'ok', html: '<p>' }, ...results });
  const { records } = await collect([done, asking('b', { attempt: { status: 'error' }, ...results })], ['--jobs', '1']);
  t.strictSame([records[0], records[1].attempt.status, records[1].checks, asked()], [done, 'ok', undefined, ['b']]);
});

t.test('a record leaves when it is ready, while stdin is open and others run', async (t) => {
  const { open, opened } = gate();
  const { url, cwd } = await bench(t, ({ model }) => (model === 'slow' ? { events: stalling(REPLY, opened) } : REPLY));
  const child = tool('bench-collect', ['--base-url', url], { cwd, stdin: 'pipe' });
  child.stdin.write(toJsonLines([asking('slow'), asking('quick')]));
  t.equal(JSON.parse((await once(child.stdout, 'data'))[0]).model, 'quick');
  open();
  child.stdin.end();
  t.equal(fromJsonLines((await child).stdout).length, 2);
});

t.test('a reader that takes nothing holds the requests back, and loses nothing', async (t) => {
  const large = { events: [chunk({ content: REPLY + ' '.repeat(1e6) }, 'stop')] };
  const { url, cwd, requests, received } = await bench(t, large);
  writeFileSync(join(cwd, 'in'), toJsonLines(many(8)));
  const script = `exec 3<&0; bench-collect --base-url ${url} --jobs 2 <in | { read -r <&3; wc -l; }`;
  const child = shell(script, { cwd, stdin: 'pipe' });
  await received(2);
  await shell('until [ "$(ls runs/*/*/run.json | wc -l)" = 2 ]; do sleep 0.1; done; bench-collect --help', { cwd });
  t.equal(requests.length, 2);
  child.stdin.end('\n');
  t.equal((await child).stdout.trim(), '8');
});

t.test('when the reader goes, what has begun is stored and nothing more starts', async (t) => {
  const [gone, second] = [gate(), gate()];
  const script = ({ model }) => ({ events: stalling(REPLY, (model === 'm0' ? gone : second).opened) });
  const { start, collect, received, asked, requests } = await bench(t, script);
  const child = start(many(6), ['--jobs', '2']);
  await received(2);
  child.stdout.destroy();
  gone.open();
  await requests.find(({ model }) => model === 'm0').closed;
  second.open();
  const { exitCode, stderr } = await child;
  t.same([exitCode, asked().sort()], [0, ['m0', 'm1']]);
  t.notMatch(stderr, /EPIPE|error/);
  await collect(many(2));
  t.equal(requests.length, 2);
});

t.test('a log gets plain lines', async (t) => {
  const { collect } = await bench(t, REPLY, { models: [priced('a\u001b[2J')] });
  const { stderr } = await collect([asking('a\u001b[2J')]);
  t.match(
    stderr,
    /^bench-collect: a\\u001b\[2J: ok, 200 tokens, \$0\.0021, [\d.]+ s\nbench-collect: 1 ok; \$0\.0021 spent$/,
  );
});

t.test('on a terminal', needs('tmux'), async (t) => {
  const { open, opened } = gate();
  const { url, cwd } = await bench(t, () => ({ events: stalling(REPLY.padEnd(8000), opened) }), {
    models: [priced('a/x')],
  });
  const tmux = (command) => shell(`tmux -S "$PWD/tmux" ${command}`, { cwd });
  const screenWith = async (pattern) => {
    for (;;) {
      const { stdout, exitCode } = await tmux('capture-pane -p -S -100');
      if (exitCode !== 0 || pattern.test(stdout)) return stdout;
    }
  };
  const script = `bench-collect; echo "exit $?"; bench-prompt tea-garden --model a/x | bench-collect --base-url ${url} >out`;
  writeFileSync(
    join(cwd, 'script'),
    `${script.replace('collect;', `collect --base-url ${url};`)}; echo ended; read -r`,
  );
  await tmux('-f /dev/null new-session -d -x 120 -y 30 bash script');
  const during = await screenWith(/writing/);
  t.match(during, /Examples:[\s\S]*stdin is a terminal\nexit 2/, 'usage, instead of waiting');
  t.match(during, /a\/x: writing, 2,000 tokens, \$0\.020, \d+ s/, 'live progress');
  open();
  t.match(
    await screenWith(/ended/),
    /exit 2\nbench-collect: a\/x: ok.*\nbench-collect: 1 ok.*\nended/,
    'which leaves no trace',
  );
  await tmux('kill-server');
});
