// Installs the workspace when it is missing or out of date, then builds it. It is also `prepare`, which npm runs in a
// bare clone with no dev dependencies when it installs from git, so it needs nothing but Node and npm.
import { spawnSync } from 'node:child_process';
import { existsSync, mkdirSync, readFileSync, realpathSync, rmSync, unlinkSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';

/** npm hands its own flags down. These would send pnpm to the global folder, or leave out the build's tools. */
const CALLERS_FLAGS = /^(NODE_ENV|npm_config_(global|location|omit|only|production|dry_run|package_lock|json))$/i;
const env = Object.fromEntries(Object.entries(process.env).filter(([name]) => !CALLERS_FLAGS.test(name)));

process.chdir(fileURLToPath(new URL('..', import.meta.url)));

if (process.env._PACOTE_NO_PREPARE_ && process.env.npm_config_global_prefix) undoGlobalLink();
// `npm install` knows only the root package, so it removes what the others need, and pnpm would not notice.
if (existsSync('node_modules/.package-lock.json')) rmSync('node_modules', { recursive: true });
if (!isInstalled()) {
  const flags = ['--frozen-lockfile', '--ignore-scripts', '--prod=false', '--config.confirmModulesPurge=false'];
  run('npx', ['-y', 'pnpm@10', 'install', ...flags]);
}
run(process.execPath, ['--import', 'tsx', 'scripts/build.ts']);

/**
 * For `npm install -g GIT_URL`, npm runs a second npm in a temporary clone, and that one inherits -g. It swaps the folder
 * being installed for a link to the clone, so the install would vanish with it. The dependencies are safe only because
 * package.json has `bundleDependencies`: npm unpacks such a package first, rather than all at once.
 */
function undoGlobalLink() {
  const folder = join(process.env.npm_config_global_prefix, 'lib/node_modules/benchpipe');
  if (!existsSync(folder) || realpathSync(folder) !== process.cwd()) return;
  unlinkSync(folder);
  mkdirSync(folder);
}

/** pnpm keeps a copy of the lock file that it last installed. */
function isInstalled() {
  const installed = 'node_modules/.pnpm/lock.yaml';
  return existsSync(installed) && readFileSync(installed, 'utf8') === readFileSync('pnpm-lock.yaml', 'utf8');
}

/** Set-up talks on stderr, so that stdout holds only what the caller prints. */
function run(command, args) {
  const { status, error } = spawnSync(command, args, { env, stdio: ['ignore', 2, 2] });
  if (status === 0) return;
  console.error(`setup: ${command} ${args.join(' ')} failed${error ? `: ${error.message}` : ''}`);
  process.exit(1);
}
