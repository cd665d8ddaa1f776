// What a folder on PATH brings into the sandbox with it.
import { chmodSync, mkdirSync, symlinkSync, writeFileSync } from 'node:fs';
import { join, relative } from 'node:path';
import { scratch } from '@benchpipe/testing';
import t from 'tap';
import { toolchainFiles } from '../src/index.ts';
import { isInside, realPaths } from '../src/paths.ts';

const NEEDED = [
  '.nvm/versions/node/v20/lib/node_modules/npm/index.js',
  '.cargo/bin/rustup',
  '.rustup/toolchains/stable/bin/rustc',
  '.pyenv/versions/3.12/bin/python',
  '.local/lib/python3/site.py',
  'sdk/go/src/fmt/print.go',
  'zig-0.14/lib/std/std.zig',
  'tool.sh',
];
const PRIVATE = [
  '.cargo/credentials.toml',
  '.local/share/keyrings/login',
  'app/.env',
  'app/src/secret.ts',
  'app/config/master.key',
  'scripts/passwords.txt',
  'scripts/lib/config.js',
  'app/ssl/server.key',
  '.bashrc',
  'diary.txt',
];
const OTHERS = [
  '.nvm/versions/node/v20/bin/node',
  '.pyenv/shims/python',
  'sdk/go/bin/go',
  'sdk/go/pkg/tool/x',
  'zig-0.14/zig',
  'app/bin/run',
  'scripts/backup',
];

t.test('a toolchain comes whole, and what merely lies near one does not', async (t) => {
  const home = scratch(t, Object.fromEntries([...NEEDED, ...PRIVATE, ...OTHERS].map((path) => [path, ''])));
  mkdirSync(join(home, '.local/bin'));
  symlinkSync(join(home, 'zig-0.14/zig'), join(home, '.local/bin/zig'));
  symlinkSync('../../scripts/backup', join(home, '.local/bin/backup'));
  writeFileSync(join(home, 'zig-0.14/zig'), '\x7fELF');
  chmodSync(join(home, 'tool.sh'), 0o755);
  const folders = [
    '.nvm/versions/node/v20/bin',
    '.cargo/bin',
    '.pyenv/shims',
    '.local/bin',
    'sdk/go/bin',
    'app/bin',
    '.',
  ];
  Object.assign(process.env, {
    HOME: home,
    PATH: folders.map((folder) => join(home, folder)).join(':'),
    JAVA_HOME: home,
  });
  const shown = realPaths(toolchainFiles());
  const isShown = (path) => shown.some((folder) => isInside(join(home, path), folder));
  t.same(
    NEEDED.filter((path) => !isShown(path)),
    [],
  );
  t.same(PRIVATE.filter(isShown), [], shown.map((path) => relative(home, path)).join(' '));
});
