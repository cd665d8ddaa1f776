import { writeFileSync } from 'node:fs';
import { needs, record, scratch, toJsonLines, tool } from '@benchpipe/testing';
import { pathWithout, sleeper, until } from '@benchpipe/testing/machine';
import t from 'tap';

const input = toJsonLines([1, 2].map((trial) => record({ mode: 'build', trial, prompt: { text: 'Go' } })));

for (const contained of [true, false]) {
  t.test(contained ? 'with bubblewrap' : 'with --no-sandbox', contained ? needs('bwrap') : {}, async (t) => {
    const env = { PATH: pathWithout(t, contained ? '' : 'bwrap'), PI_CODING_AGENT_DIR: scratch(t) };

    /** Two agents at once, each with a background job, a daemon and a daemon without an environment. */
    async function start(t) {
      const { sleep, count } = sleeper();
      const cwd = scratch(t);
      const command = `${sleep} & (setsid ${sleep} &); (env -i setsid ${sleep} &); until [ -e ${cwd}/go ]; do sleep 0.1; done`;
      const running = tool(
        'bench-collect',
        ['--agent-command', command, '--share', cwd, ...(contained ? [] : ['--no-sandbox'])],
        { cwd, input, env },
      );
      await until(() => count() === 6);
      return { running, count, cwd };
    }

    t.test('background processes end with the agent', async (t) => {
      const { running, count, cwd } = await start(t);
      writeFileSync(`${cwd}/go`, '');
      const { exitCode } = await running;
      t.equal(exitCode, 0);
      t.equal(count(), 0);
    });

    t.test('and on Ctrl-C', async (t) => {
      const { running, count } = await start(t);
      running.kill('SIGINT');
      await running;
      t.equal(count(), 0);
    });

    t.test('and when the tool is killed', async (t) => {
      const { running, count } = await start(t);
      running.kill('SIGKILL');
      await running;
      t.ok(await until(() => count() === 0));
    });
  });
}
