import { existsSync } from 'node:fs';
import { readdir, rename, rm, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { addHarnessFiles, createWorkspace, git } from '@benchpipe/agents';
import type { Access, View } from '@benchpipe/processes';
import pLimit from 'p-limit';

/** What git needs in its folder for a worktree. The rest is logs, messages and names of commits. */
const WORKTREE_FILES = /^(commondir|gitdir|index|sharedindex\.\w+)$/;

/**
 * The board's repository, and a worktree for each builder. A worktree's index holds the builder's last finished work, so
 * whatever a test or a kill leaves in the folder can be undone. Nothing is committed before it has passed.
 */
export class Repository {
  readonly workspace: string;
  readonly #trees: string;
  /** For whatever touches the shared repository. */
  readonly #inTurn = pLimit(1);
  readonly #within: { folder: string; access: Access };

  constructor(dir: string, access: Access) {
    this.#within = { folder: dir, access };
    this.workspace = join(dir, 'workspace');
    this.#trees = join(dir, 'worktrees');
  }

  /** Makes the repository, or clears away what a killed git left in it. */
  async open(): Promise<void> {
    if (!existsSync(this.workspace)) {
      const fresh = `${this.workspace}.new`;
      await createWorkspace(fresh);
      // Tracked, so that a builder's change to it is seen like any other.
      await git(fresh, ['add', '--force', 'package.json']);
      await git(fresh, ['commit', '--quiet', '--message', 'Add the harness']);
      await rename(fresh, this.workspace);
    }
    const inside = await readdir(join(this.workspace, '.git'), { recursive: true });
    await Promise.all(
      inside.filter((path) => path.endsWith('.lock')).map((path) => rm(join(this.workspace, '.git', path))),
    );
    await this.restoreWorkspace();
  }

  async restoreWorkspace(): Promise<void> {
    await this.#git(['reset', '--quiet', '--hard']);
    await this.#git(['clean', '--quiet', '-ffd']);
  }

  pathOf(name: string): string {
    return join(this.#trees, name);
  }

  /** A builder may stage and commit, but not reach the settings and hooks that the board's own git would obey. */
  viewFor(name: string): View {
    const [shared, own] = [join(this.workspace, '.git'), this.#gitDir(name)];
    return { readable: [shared, join(own, 'commondir')], writable: [own, join(shared, 'objects')] };
  }

  /** Makes the worktree from what is merged by now, unless it is there. The base is written last, and proves it whole. */
  ensure(name: string): Promise<void> {
    return this.#inTurn(async () => {
      if (existsSync(this.pathOf(name)) && (await this.#git(['for-each-ref', baseOf(name)]))) return;
      await this.#remove(name);
      await this.#git(['worktree', 'add', '--quiet', '--force', '--detach', this.pathOf(name), 'main']);
      await addHarnessFiles(this.pathOf(name));
      await this.restore(name);
      await this.#git(['update-ref', baseOf(name), 'main']);
    });
  }

  /** Takes the folder as the builder's work, and lists what differs from where it began. */
  async stage(name: string): Promise<string[]> {
    await this.#gitIn(name, 'add', '--all');
    const changed = await this.#gitIn(name, 'diff', '--cached', '--name-only', '--no-renames', '-z', baseOf(name));
    return changed.split('\0').filter(Boolean);
  }

  async revert(name: string, paths: string[]): Promise<void> {
    for (let at = 0; at < paths.length; at += 200) {
      await this.#gitIn(
        name,
        '--literal-pathspecs',
        'reset',
        '--quiet',
        baseOf(name),
        '--',
        ...paths.slice(at, at + 200),
      );
    }
    await this.restore(name);
  }

  /** Puts the folder back to what was last staged. */
  async restore(name: string): Promise<void> {
    await this.#gitIn(name, 'clean', '--quiet', '-ffd');
    await this.#gitIn(name, 'checkout-index', '--all', '--force');
  }

  /** After a conflict the worktree is gone, and the next build starts from the merged work. */
  merge(name: string, message: string): Promise<'merged' | 'skipped' | 'conflict'> {
    return this.#inTurn(async () => {
      if (!existsSync(this.pathOf(name))) return 'conflict';
      const tree = await this.#gitIn(name, 'write-tree');
      if (tree === (await this.#git(['rev-parse', `${baseOf(name)}^{tree}`]))) return 'skipped';
      const commit = await this.#git(['commit-tree', tree, '-p', baseOf(name), '-m', message]);
      try {
        await this.#git(['merge', '--quiet', '--no-ff', '--message', `Merge ${message}`, commit]);
        return 'merged';
      } catch (error) {
        if (!(await this.#git(['ls-files', '--unmerged']))) throw error;
        await this.restoreWorkspace();
        await this.#remove(name);
        return 'conflict';
      }
    });
  }

  /** Drops the builders' own commits, packed or not, which were made before any key was removed from their work. */
  async prune(): Promise<void> {
    const bases = await this.#git(['for-each-ref', '--format=%(refname:lstrip=2) %(objectname)', baseOf('')]);
    for (const [, name = '', base] of bases.matchAll(/^(\S+) (\w+)$/gm)) {
      const own = this.#gitDir(name);
      for (const file of await readdir(own)) {
        if (!WORKTREE_FILES.test(file)) await rm(join(own, file), { recursive: true });
      }
      await writeFile(join(own, 'HEAD'), `${base}\n`);
    }
    await this.#git(['repack', '--quiet', '-a', '-d', '-n']);
    await this.#git(['prune']);
  }

  remove(name: string): Promise<void> {
    return this.#inTurn(() => this.#remove(name));
  }

  async #remove(name: string): Promise<void> {
    await this.#git(['update-ref', '-d', baseOf(name)]);
    for (const path of [this.pathOf(name), this.#gitDir(name)]) await rm(path, { recursive: true, force: true });
  }

  #gitDir(name: string): string {
    return join(this.workspace, '.git/worktrees', name);
  }

  /** The worktree's `.git` file is the builder's to change, so it is never followed. */
  #gitIn(name: string, ...args: string[]): Promise<string> {
    return git(
      this.pathOf(name),
      [`--git-dir=${this.#gitDir(name)}`, `--work-tree=${this.pathOf(name)}`, ...args],
      this.#within,
    );
  }

  #git(args: string[]): Promise<string> {
    return git(this.workspace, args, this.#within);
  }
}

function baseOf(name: string): string {
  return `refs/board/${name}`;
}
