// Installs the workspace when the lock file has changed, then builds it. Needs nothing but Node and npm.
import { spawnSync } from 'node:child_process';
import { existsSync, readFileSync, writeFileSync } from 'node:fs';
import { fileURLToPath } from 'node:url';

process.chdir(fileURLToPath(new URL('..', import.meta.url)));

const stamp = 'node_modules/.benchpipe-lock';
const lock = readFileSync('pnpm-lock.yaml', 'utf8');
if (!existsSync(stamp) || readFileSync(stamp, 'utf8') !== lock) {
  run('npx', [
    '-y',
    'pnpm@10',
    'install',
    '--frozen-lockfile',
    '--ignore-scripts',
    '--config.confirmModulesPurge=false',
  ]);
  writeFileSync(stamp, lock);
}
run(process.execPath, ['--import', 'tsx', 'scripts/build.ts']);

/** Set-up talks on stderr, so that stdout holds only what the caller prints. */
function run(command, args) {
  const { status, error } = spawnSync(command, args, { stdio: ['ignore', 2, 2] });
  if (status === 0) return;
  console.error(`setup: ${command} ${args.join(' ')} failed${error ? `: ${error.message}` : ''}`);
  process.exit(1);
}
