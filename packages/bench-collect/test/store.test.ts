import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { Store } from '@benchpipe/collectors/store/store';
import { fromJsonLines, needs, shell, toJsonLines } from '@benchpipe/testing';
import { chatServer, chunk } from '@benchpipe/testing/chat-server';
import t from 'tap';
import { asking, bench, costing, gate, REPLY, saying, stalling } from './helpers.ts';

const abc = ['a', 'b', 'c'].map((model) => asking(model));
const serial = ['--jobs', '1', '--retries', '0'];
const filesIn = (dir) => readdirSync(dir, { recursive: true }).filter((name) => name.endsWith('run.json'));

t.test('the same command prints the same, and asks only for the errors', async (t) => {
  const failure = { events: [chunk({}), { error: { message: 'Boom' }, usage: { cost: 0.01 } }] };
  const answers = [REPLY, 'No page.', failure, costing(0.02)];
  const { collect, asked } = await bench(t, () => answers.shift());
  const [first, second, third] = [await collect(abc, serial), await collect(abc, serial), await collect(abc, serial)];
  t.same(asked(), ['a', 'b', 'c', 'c']);
  t.same([first.exitCode, second.exitCode], [3, 0]);
  t.strictSame(second.records.slice(0, 2), first.records.slice(0, 2));
  t.equal(second.attempts.c.costUsd, 0.03);
  t.equal(third.stdout, second.stdout);
});

t.test('whatever changes the question is a new run, even under one id', async (t) => {
  const { collect, requests } = await bench(t, REPLY);
  const elsewhere = await chatServer(t, REPLY);
  const changes = [
    {},
    { trial: 2 },
    { tag: 'june' },
    { effort: 'low' },
    { prompt: { text: 'Other.' } },
    { model: 'b' },
  ];
  await collect([...changes, { route: { baseUrl: elsewhere.url } }].map((change) => asking('a', change)));
  const { records } = await collect([asking('a', { label: 'New label' })]);
  t.same([requests.length, elsewhere.requests.length, records[0].label], [6, 1, 'New label']);
});

t.test('a run keeps its folder from release to release', async (t) => {
  const { dir } = new Store('/runs').slotFor(asking('a/x'), {
    match: { endpoint: 'https://example.com/v1', agent: undefined },
  });
  t.equal(dir, '/runs/tea-garden/a__x-reply-1-feb8d3f1404d8ee3');
});

t.test('no name leads out of the store', async (t) => {
  const { collect, cwd } = await bench(t, REPLY);
  const { statuses } = await collect([asking(`../../${'长'.repeat(300)}`, { suite: '..', id: '../../x\0' })]);
  t.same([statuses, readdirSync(cwd), filesIn(join(cwd, 'runs')).length], [['ok'], ['runs'], 1]);
});

t.test('a record that comes twice is paid for once', async (t) => {
  const { collect, requests } = await bench(t, REPLY);
  const { statuses } = await collect(Array(9).fill(asking('a')));
  t.same([statuses, requests.length], [Array(9).fill('ok'), 1]);
});

t.test('two calls at once pay once, and both print everything', async (t) => {
  const { open, opened } = gate();
  const { start, received, asked } = await bench(t, () => ({ events: stalling(REPLY, opened) }));
  const first = start(abc, serial);
  await received(1);
  const second = start(abc, serial);
  await saying(second, new RegExp(`waiting for bench-collect \\(process ${first.pid} `));
  open();
  t.equal((await first).stdout, (await second).stdout);
  t.same(asked(), ['a', 'b', 'c']);
});

for (const signal of ['SIGINT', 'SIGKILL']) {
  t.test(`after ${signal} only the unfinished runs are asked for`, async (t) => {
    const script = ({ number, closed }) => (number === 2 ? { events: stalling('Here', closed) } : REPLY);
    const { start, collect, received, asked } = await bench(t, script);
    const child = start(abc, serial);
    await received(2);
    child.kill(signal);
    const killed = await child;
    t.equal(killed.signal, signal);
    const { records, statuses, stderr } = await collect(abc, serial);
    t.notMatch(stderr, 'waiting', 'its lock was free at once');
    t.same([statuses, asked()], [Array(3).fill('ok'), ['a', 'b', 'b', 'c']]);
    t.strictSame(fromJsonLines(killed.stdout), [records[0]]);
  });
}

t.test('a file that was damaged, edited, swapped or stored by a newer release is named, and left alone', async (t) => {
  const { collect, requests, cwd } = await bench(t, costing(0.05));
  const records = [...'abcdefg'].map((model) => asking(model));
  await collect(records, serial);
  const paths = filesIn(cwd)
    .sort()
    .map((name) => join(cwd, name));
  const texts = paths.map((path) => readFileSync(path, 'utf8'));
  const edited = [
    texts[0].replace(/}\n$/, ',}'),
    texts[1].replace('"costUsd":0.05', '"costUsd":"0.05"'),
    texts[0],
    '',
    '{"version":2}',
    `\ufeff${JSON.stringify(JSON.parse(texts[5]), null, 2).replaceAll('\n', '\r\n')}`,
    'null',
  ];
  for (const [at, path] of paths.entries()) writeFileSync(path, edited[at]);
  t.match(await collect(records, serial), {
    exitCode: 3,
    attempts: {
      a: { status: 'error', error: `${paths[0]} is not valid JSON` },
      b: { status: 'error', error: `${paths[1]} is damaged: field attempt.costUsd must be number, got "0.05"` },
      c: { status: 'error', error: `${paths[2]} holds another run, with a different id, model` },
      d: { status: 'error', error: 'is not valid JSON' },
      e: { status: 'error', error: 'newer benchpipe' },
      f: { status: 'ok' },
      g: { status: 'error', error: 'field asked is missing' },
    },
  });
  t.equal(requests.length, records.length, 'nothing was asked again');
  t.same(
    paths.map((path) => readFileSync(path, 'utf8')),
    edited,
  );
});

t.test('another spelling of the endpoint is pointed out before it is paid for', async (t) => {
  const { collect, url } = await bench(t, REPLY);
  const elsewhere = await chatServer(t, REPLY);
  await collect([asking('a')]);
  const moved = asking('a', { route: { baseUrl: elsewhere.url } });
  t.match((await collect([moved], ['--dry-run'])).stderr, `differ from these only in their endpoint, ${url}`);
  t.match((await collect([moved])).stderr, /only in their endpoint.*\n.*a: ok/);
  t.notMatch((await collect([{ ...moved, trial: 2 }])).stderr, 'endpoint');
});

t.test('nothing is bought that could not be stored', async (t) => {
  const { url, cwd, requests, collect } = await bench(t, REPLY);
  const full = await shell(`ulimit -f 0; bench-collect --base-url ${url}`, { cwd, input: toJsonLines(abc) });
  t.same([full.exitCode, fromJsonLines(full.stdout).length, full.stderr.match(/cannot store runs/g).length], [3, 3, 1]);
  writeFileSync(join(cwd, 'file'), '');
  t.same([(await collect(abc, ['--dir', 'file'])).exitCode, requests.length], [3, 0]);
});

t.test('an answer that is on its way when the disk fills is stored', needs('bwrap'), async (t) => {
  const { open, opened } = gate();
  const { url, cwd, received, asked } = await bench(t, () => ({ events: stalling(REPLY, opened) }));
  writeFileSync(join(cwd, 'in'), toJsonLines(abc));
  const script = `collect() { bench-collect --base-url ${url} --dir disk --jobs 1 <in; }
    collect >first & read -r; cat /dev/zero >disk/filler; wait; rm disk/filler; collect >second`;
  writeFileSync(join(cwd, 'script'), script);
  const child = shell('bwrap --dev-bind / / --size 4000000 --tmpfs "$PWD/disk" bash script', { cwd, stdin: 'pipe' });
  await Promise.race([received(1), child]);
  child.stdin.end('\n');
  await Promise.race([saying(child, /No space left/), child]);
  open();
  t.match((await child).stderr, /the disk is full/);
  const statusesIn = (name) =>
    fromJsonLines(readFileSync(join(cwd, name), 'utf8')).map(({ attempt }) => attempt.status);
  t.same([statusesIn('first'), statusesIn('second')], [['ok', 'error', 'error'], Array(3).fill('ok')]);
  t.same(asked(), ['a', 'b', 'c']);
});

t.test('an answer too large to store is still printed', async (t) => {
  const { url, cwd, asked } = await bench(t, { events: [chunk({ content: REPLY + 'x'.repeat(4e6) }, 'stop')] });
  const script = `ulimit -f 3000; bench-collect --base-url ${url} --jobs 1`;
  const { exitCode, stdout, stderr } = await shell(script, { cwd, input: toJsonLines(abc) });
  t.same([exitCode, fromJsonLines(stdout)[0].attempt.status, asked()], [3, 'ok', ['a']]);
  t.match(stderr, /The printed record is the only copy/);
});
