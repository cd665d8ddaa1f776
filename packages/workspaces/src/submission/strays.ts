import { createHash } from 'node:crypto';
import { existsSync } from 'node:fs';
import { readFile, readlink, realpath, stat } from 'node:fs/promises';
import { join } from 'node:path';
import { HARNESS_FILES } from '@benchpipe/agents/workspace';
import { DEFAULT_ACCESS, isInside, runCapped } from '@benchpipe/processes';
import { walk } from './snapshot.ts';
import type { Layout } from './submission.ts';

/** Agents keep their own state in these. */
const AGENT_STATE = ['.pi', '.claude', '.codex', '.opencode'];
/** Someone else's harness may have put these there, to install tsx. Ours does not. */
const OTHER_HARNESS = ['.gitignore', '.npmrc', 'package-lock.json', 'pnpm-lock.yaml', 'yarn.lock'];
const MOST_STRAYS = 200;
/** Where there is no sandbox, these keep a repository's settings from naming a program for git to run. */
const GIT_SETTINGS = ['core.fsmonitor=false', 'log.showSignature=false', 'protocol.allow=never', 'safe.directory=*'];

interface Baseline {
  /** The hash of each file that was there before the work. */
  blobs: Map<string, string>;
  /** What the repository tracks or would track. Absent where all that is in the workspace counts. */
  unignored?: Set<string>;
  ours: boolean;
}

/** What is new or changed in a workspace outside the work's folder, the plan and the harness's own files aside. */
export async function straysIn(workspace: string, { folder, planFile = '' }: Layout): Promise<string[]> {
  const root = await realpath(workspace);
  const { blobs, unignored, ours } = await baselineOf(root, [folder, planFile].filter(Boolean));
  const harness = ['.git', ...HARNESS_FILES, ...AGENT_STATE, ...(ours ? [] : OTHER_HARNESS)];
  const graphFile = planFile.replace(/\.md$/, '-board.json');
  const exempt = (path: string): boolean =>
    isInside(join(root, path), join(root, folder)) || [planFile, graphFile, ...harness].includes(path);
  const strays = [...blobs.keys()].filter((path) => !exempt(path) && !existsSync(join(root, path)));
  for await (const { path, isLink } of walk(root, exempt)) {
    if (strays.length >= MOST_STRAYS) break;
    if (unignored && !unignored.has(path)) continue;
    const before = blobs.get(path);
    if (before === undefined || !(await isUnchanged(join(root, path), isLink, before))) strays.push(path);
  }
  return strays;
}

/**
 * A workspace of ours began empty. In anyone else's repository, the work began after the last commit that has none of
 * it. Without git, or with no such commit, everything is new.
 */
async function baselineOf(root: string, work: string[]): Promise<Baseline> {
  const empty: Baseline = { blobs: new Map(), ours: false };
  if (!existsSync(join(root, '.git'))) return empty;
  // The agent could write .git/config, so git is model-written code too.
  const git = async (...args: string[]): Promise<string[]> => {
    const capped = { cwd: root, readable: [root], timeoutMs: 60_000, access: DEFAULT_ACCESS };
    const { ok, stdout } = await runCapped(['git', ...GIT_SETTINGS.flatMap((one) => ['-c', one]), ...args], capped);
    return ok ? stdout.split(args.includes('-z') ? '\0' : '\n').filter(Boolean) : [];
  };
  const [founder] = await git('log', '--max-parents=0', '--format=%ae');
  if (founder === undefined) return empty;
  if (founder === 'benchpipe@localhost') return { ...empty, ours: true };
  const first = (await git('rev-list', '--first-parent', 'HEAD', '--', ...work)).at(-1);
  const [tree, listed] = await Promise.all([
    git('ls-tree', '-r', '-z', first ? `${first}^` : 'HEAD'),
    git('ls-files', '-z', '--cached', '--others', '--exclude-standard'),
  ]);
  const blobs = tree.flatMap((line): [string, string][] => {
    const [, hash, path] = /^\d+ blob (\w+)\t(.*)$/s.exec(line) ?? [];
    return hash && path ? [[path, hash]] : [];
  });
  return { blobs: new Map(blobs), unignored: new Set(listed), ours: false };
}

async function isUnchanged(path: string, isLink: boolean, blob: string): Promise<boolean> {
  if (!isLink && !(await stat(path)).isFile()) return false;
  const bytes = isLink ? await readlink(path, 'buffer') : await readFile(path);
  const hash = createHash(blob.length === 40 ? 'sha1' : 'sha256');
  return hash.update(`blob ${bytes.length}\0`).update(bytes).digest('hex') === blob;
}
