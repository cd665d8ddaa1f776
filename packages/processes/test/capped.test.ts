import { once } from 'node:events';
import { createServer } from 'node:net';
import { needs, scratch } from '@benchpipe/testing';
import { sleeper } from '@benchpipe/testing/machine';
import t from 'tap';
import { DEFAULT_ACCESS, runCapped } from '../src/index.ts';

function run(t, script, options = {}) {
  const cwd = scratch(t);
  return runCapped(['/bin/sh', '-c', script], {
    cwd,
    writable: [cwd],
    timeoutMs: 120_000,
    access: DEFAULT_ACCESS,
    ...options,
  });
}

for (const sandbox of [true, false]) {
  t.test(
    `each cap stops what it is for, ${sandbox ? 'in' : 'without'} the sandbox`,
    sandbox ? needs('bwrap') : {},
    async (t) => {
      const access = { ...DEFAULT_ACCESS, sandbox };
      const { sleep, count } = sleeper();
      const ending = async (script, caps, more) =>
        (await run(t, `${script}; ${sleep}`, { access, caps, ...more })).ending;
      const fill = (folder) => `for n in 1 2 3 4 5 6; do head -c 4000000 /dev/urandom > ${folder}/$n; done`;
      const hold = `node -e 'const kept = Buffer.alloc(70e6, 1); setInterval(() => kept[0], 1e3)'`;
      t.equal(
        await ending(`for n in $(seq 30); do (setsid ${sleep} &); done`, { processes: 20 }),
        'started more than the limit of 20 processes',
      );
      t.equal(
        await ending(`${hold} & ${hold} & ${hold}`, { memoryMb: 200 }),
        'took more than the limit of 200 MB of memory',
        'together',
      );
      for (const folder of ['.', '$TMPDIR', '$HOME'])
        t.equal(await ending(fill(folder), { diskMb: 8 }), 'wrote more than the limit of 8 MB', folder);
      t.equal(await ending('yes', { outputMb: 1 }), 'printed more than the limit of 1 MB');
      t.equal(await ending('true', {}, { timeoutMs: 200 }), 'was still running after 0.2 s');
      t.equal(count(), 0, 'nothing is left');
    },
  );
}

t.test('there is no network, and nowhere else to write', needs('bwrap'), async (t) => {
  const server = createServer((socket) => socket.destroy()).listen(0, '127.0.0.1');
  await once(server, 'listening');
  t.teardown(() => server.close());
  const connect = `net.connect(${server.address().port}, '127.0.0.1').on('error', (error) => console.log(error.code))`;
  t.equal((await run(t, `node -e "${connect}"`)).stdout, 'ECONNREFUSED\n');
  t.equal((await run(t, 'for folder in / /dev /usr /etc; do test -w $folder && echo $folder; done')).stdout, '');
});

t.test('memory that is only reserved does not stop a test with many workers', needs('bwrap'), async (t) => {
  const workers = `for (let n = 0; n < 8; n++) new worker_threads.Worker('setTimeout(() => {}, 500)', { eval: true })`;
  t.match(await run(t, `node -e "${workers}"`), { ok: true });
});
