import { join } from 'node:path';
import { stripVTControlCharacters } from 'node:util';
import { isKeyVariable } from '@benchpipe/agents';
import { noticeOnce } from '@benchpipe/io';
import { type Access, runCapped, type View } from '@benchpipe/processes';
import type { Check } from '@benchpipe/records';
import { checkWork, type Layout } from '@benchpipe/workspaces';
import type { Failure } from '../run/board.ts';
import type { Crewing } from './builder.ts';
import { BrowserSmoke } from './smoke.ts';

export const BROWSER_SMOKE = 'browser-smoke';

const COMMAND_TIMEOUT_MS = 120_000;
/** Several tasks are tested at once, so the deadline of the file checks would be too tight. */
const CHECK_TIMEOUT_MS = 60_000;
const OUTPUT_SHOWN = 4000;

/** Runs tests in a worktree or the workspace, and words their failures for a builder. */
export class Tester {
  readonly #layout?: Layout;
  readonly #smoke = new BrowserSmoke();
  readonly #access: Access;
  readonly #view: View;

  constructor({ agent: { access }, keyVariables = [], hidden }: Crewing, gitFolder: string, layout?: Layout) {
    // A key that is passed on is for the builders.
    const passEnv = access.passEnv.filter((name) => !isKeyVariable(name) && !keyVariables.includes(name));
    this.#access = { ...access, passEnv };
    this.#view = { hidden, readable: [gitFolder] };
    this.#layout = layout;
  }

  async runCommand(root: string, command: string): Promise<Failure> {
    const capped = {
      cwd: root,
      writable: [root],
      ...this.#view,
      timeoutMs: COMMAND_TIMEOUT_MS,
      access: this.#access,
    };
    const { ok, ending, output } = await runCapped(['/bin/sh', '-c', command], capped);
    const printed = stripVTControlCharacters(output).replaceAll(`${root}/`, '').trim();
    const half = OUTPUT_SHOWN / 2;
    const shown = printed.length > OUTPUT_SHOWN ? `${printed.slice(0, half)}\n[...]\n${printed.slice(-half)}` : printed;
    return ok ? undefined : `This test ${ending}: ${command}\n${shown}`.trim();
  }

  /** What the verifiers could not see is no failure. */
  async runChecks(root: string, ids: string[]): Promise<Failure> {
    const layout = this.#layout;
    if (!layout) return undefined;
    const ofFiles = ids.filter((id) => id !== BROWSER_SMOKE);
    const checks: Check[] = await checkWork({ kind: 'workspace', path: root }, layout, ofFiles, {
      timeoutMs: CHECK_TIMEOUT_MS,
      access: this.#access,
    });
    if (ids.includes(BROWSER_SMOKE)) checks.push(...(await this.#smoke.check(join(root, layout.folder), layout.page)));
    for (const { id, status, evidence } of checks) {
      if (status === 'unknown') noticeOnce(`a board went on without ${id}: ${evidence}`);
    }
    const failed = checks.filter(({ status }) => status === 'fail');
    return failed.map(({ id, evidence }) => `${id} failed: ${evidence}`).join('\n') || undefined;
  }

  close(): Promise<void> {
    return this.#smoke.close();
  }
}
