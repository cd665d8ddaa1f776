// No process outlives the tool, however it ends, even while a page is in an endless loop.
import { chmodSync, existsSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { findProgram, fromJsonLines, needs, scratch, shell, tool } from '@benchpipe/testing';
import { madeUpUser } from '@benchpipe/testing/home';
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
        await t.resolves(
          until(() => !readdirSync(cwd).some((name) => name.startsWith('benchpipe-'))),
          'nor its scratch folder',
        );
      }
    },
    { bare: true },
  );
}

t.test(
  'a browser in a pid namespace of its own is ended whole, and nobody else is',
  needs('chromium', 'bwrap'),
  async (t) => {
    const browser = `#!/bin/sh\nexec bwrap --dev-bind / / --unshare-pid --proc /proc ${findProgram('chromium')} "$@"\n`;
    const cwd = scratch(t, { browser, 'good.html': page(), 'loop.html': page('for (;;);') });
    chmodSync(join(cwd, 'browser'), 0o755);
    // In a namespace of the test's own, the low ids that such a browser reports belong to these bystanders.
    const script = `for n in $(seq 100); do sleep 600 & done
    BENCH_BROWSER=$PWD/browser bench-verify-html ${smokeFlags('chromium').join(' ')} --timeout 8s loop.html good.html > out
    echo $(jobs -r | wc -l) $(cat /proc/[0-9]*/comm | grep -c chrom); kill $(jobs -p)`;
    const { stdout } = await shell('bwrap --dev-bind / / --unshare-pid --proc /proc bash -c "$SCRIPT"', {
      cwd,
      env: { SCRIPT: script },
    });
    t.equal(stdout, '100 0');
    const verdicts = fromJsonLines(readFileSync(join(cwd, 'out'), 'utf8')).map(({ checks }) => checks.at(-1).status);
    t.same(verdicts, ['fail', 'pass']);
  },
);

t.test("as root, the browser sees none of the user's files", needs('chromium', 'bwrap'), async (t) => {
  const { home, cwd, env } = madeUpUser(t, { 'project/good.html': page() });
  const spy = `#!/bin/sh\n[ -e ${home}/.bashrc ] && exit 1\nexec ${findProgram('chromium')} "$@"\n`;
  writeFileSync(join(cwd, 'browser'), spy, { mode: 0o755 });
  const { exitCode } = await tool('bench-verify-html', [...smokeFlags('chromium'), 'good.html'], {
    cwd,
    env: { ...env, BENCH_BROWSER: join(cwd, 'browser') },
  });
  t.equal(
    exitCode,
    process.getuid() === 0 ? 0 : 3,
    'any other user has its own sandbox, which hides nothing from the browser itself',
  );
});
