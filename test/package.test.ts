import { readdirSync, symlinkSync } from 'node:fs';
import { join } from 'node:path';
import t from 'tap';
import { parse } from 'yaml';
import { root, scratch, shell } from '../packages/testing/src/index.ts';
import { read } from './helpers.ts';

t.test('the lock file holds no download address, so any registry can serve it', async (t) => {
  const resolutions = Object.values(parse(read(root, 'pnpm-lock.yaml')).packages).map(({ resolution }) => resolution);
  t.strictSame([...new Set(resolutions.flatMap(Object.keys))], ['integrity']);
});

t.test('every package in the bundle has its licence text beside it', async (t) => {
  const notices = read(root, 'dist/THIRD-PARTY-LICENSES.txt');
  const code = readdirSync(join(root, 'dist')).filter((name) => name.endsWith('.js'));
  // esbuild heads each module with its path.
  const paths = code.flatMap((name) => [
    ...read(root, 'dist', name).matchAll(/^\/\/ .*node_modules\/((?:@.+?\/)?.+?)\//gm),
  ]);
  const bundled = [...new Set(paths.map(([, name]) => name))];
  t.ok(bundled.includes('yargs'));
  const unlisted = bundled.filter((name) => !notices.includes(`--\n${name} `));
  t.strictSame(unlisted, []);
  t.match(notices, read(root, 'node_modules/yaml/LICENSE').trim());
  t.match(notices, /^@sinonjs\/fake-timers .*\n\nCopyright/m, 'what runs in a page is covered too');
});

t.test('npm test ends on what it skipped and on the totals', async (t) => {
  const TAP = (lines) => `console.log(${JSON.stringify(`TAP version 14\n${lines.join('\n')}\n1..${lines.length}`)});`;
  const cwd = scratch(t, {
    'package.json': '{}',
    'good.test.js': TAP(['ok 1 - adds', 'ok 2 - plays # SKIP SKIPPED for want of chromium']),
    'bad.test.js': TAP(['ok 1 - starts', 'not ok 2 - ends']),
    'crash.test.js': 'throw new Error("before any test")',
  });
  symlinkSync(join(root, 'node_modules'), join(cwd, 'node_modules'));
  const env = { RUNNER: join(root, 'scripts/test.ts') };
  const run = (files) => shell(`tsx "$RUNNER" ${files}`, { cwd, env });

  t.match(await run('good.test.js'), {
    exitCode: 0,
    stdout: /NOT RUN.*\n +SKIPPED for want of chromium: good.test.js > plays\n\n1 passed, 0 failed, 1 skipped$/,
  });
  t.match(await run('bad.test.js crash.test.js'), {
    exitCode: 1,
    stdout: /FAILED:\n +bad.test.js > ends\n +crash.test.js.*\n\n1 passed, 2 failed, 0 skipped$/,
  });
});
