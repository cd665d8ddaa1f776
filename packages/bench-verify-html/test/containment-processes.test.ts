// No process outlives the tool, however it ends, even while a page is in an endless loop.
import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { scratch, tool } from '@benchpipe/testing';
import { until } from '@benchpipe/testing/machine';
import t from 'tap';
import { forEachEngine, page, smokeFlags } from './pages.ts';

const LOOPING_TICKS = 100;

function statOf(id) {
  try {
    const [state, parent, ...rest] = readFileSync(`/proc/${id}/stat`, 'utf8')
      .replace(/^.*\) /s, '')
      .split(' ');
    return state === 'Z' ? undefined : { id: Number(id), parent: Number(parent), ticks: Number(rest[9]) };
  } catch {
    return undefined;
  }
}

function descendantsOf(
  id,
  all = readdirSync('/proc')
    .filter(Number)
    .flatMap((other) => statOf(other) ?? []),
) {
  return all.filter(({ parent }) => parent === id).flatMap((child) => [child, ...descendantsOf(child.id, all)]);
}

if (!existsSync('/proc/self/stat')) t.plan(0, 'SKIPPED for want of /proc');
else {
  forEachEngine(
    t,
    'nothing is left after Ctrl-C or kill -9',
    async (t, engine, env) => {
      const cwd = scratch(t, { 'good.html': page(), 'loop.html': page('for (;;);') });
      for (const signal of ['SIGINT', 'SIGKILL']) {
        const running = tool('bench-verify-html', [...smokeFlags(engine), 'good.html', 'loop.html'], {
          cwd,
          env: { ...env, TMPDIR: cwd },
        });
        await new Promise((resolve) => running.stdout.once('data', resolve));
        const before = new Map(descendantsOf(running.pid).map(({ id, ticks }) => [id, ticks]));
        const family = await until(() => {
          const now = descendantsOf(running.pid);
          return now.some(({ id, ticks }) => ticks > (before.get(id) ?? 0) + LOOPING_TICKS) && now;
        });
        process.kill(running.pid, signal);
        const { exitCode, stdout } = await running;
        if (signal === 'SIGINT') t.equal(exitCode, 130);
        t.notMatch(stdout, 'loop.html', 'the page that was cut short is not judged');
        const left = () => family.filter(({ id }) => statOf(id));
        await t.resolves(
          until(
            () => left().length === 0,
            () => JSON.stringify(left()),
          ),
          signal,
        );
      }
    },
    { bare: true },
  );
}
