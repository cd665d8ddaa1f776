import { type ChildProcess, type SpawnOptions, spawn } from 'node:child_process';
import type { Command } from '../command.ts';
import { endProcesses } from './kill.ts';
import { marked, newMark } from './marks.ts';
import { guardedRoot, newScratch, removeFolder } from './scratch.ts';
import { familyOf, listProcesses, loadOf, type Process } from './table.ts';

export interface Started {
  child: ChildProcess;
  /** Resolves once that process has gone: to nothing after a clean exit, otherwise to how it ended. */
  exited: Promise<string | undefined>;
}

export interface TreeUsage {
  processes: number;
  /** Of all the processes together. */
  megabytes: number;
  /** Since the last look: how long the busiest process has run, and the longest that one was kept waiting to. */
  busyMs: number;
  starvedMs: number;
}

/** A command with all that it starts, and a scratch folder. Nothing of it outlives `end`, or this process. */
export class ProcessTree {
  readonly #mark = newMark();
  #scratch?: string;
  #child?: ChildProcess;
  #before = new Map<number, { cpuMs: number; starvedMs: number }>();

  get scratch(): string {
    this.#scratch ??= newScratch();
    return this.#scratch;
  }

  /** The command line that makes `command` part of this tree, for where tmux or Playwright does the starting. */
  adopt(command: Command): Command {
    guardedRoot();
    return marked(command, this.#mark);
  }

  /** In a session of its own, so that Ctrl-C reaches the tool alone and the user's terminal is out of reach. */
  start(command: Command, options: Pick<SpawnOptions, 'cwd' | 'env' | 'stdio'>): Started {
    // Not execa, which would wait for the pipes: a background child keeps them open long after the command has gone.
    const [program, ...args] = this.adopt(command);
    const child = spawn(program, args, { ...options, detached: true });
    this.#child = child;
    for (const pipe of child.stdio) pipe?.on('error', () => {});
    const exited = new Promise<string | undefined>((resolve) => {
      child.on('error', (error) => resolve(error.message));
      child.on('exit', (code, signal) => resolve(code === 0 ? undefined : (signal ?? `exit code ${code}`)));
    });
    return { child, exited };
  }

  usage(): TreeUsage {
    const members = familyOf(listProcesses(), this.#isRoot);
    const now = new Map(members.map(({ pid, cpuMs }) => [pid, { cpuMs, ...loadOf(pid) }]));
    const mostOf = (figure: 'cpuMs' | 'starvedMs'): number =>
      Math.max(0, ...[...now].map(([pid, load]) => load[figure] - (this.#before.get(pid)?.[figure] ?? 0)));
    const megabytes = [...now.values()].reduce((sum, load) => sum + load.megabytes, 0);
    const usage = { processes: members.length, megabytes, busyMs: mostOf('cpuMs'), starvedMs: mostOf('starvedMs') };
    this.#before = now;
    return usage;
  }

  /** Kills every process of the tree, and waits until they have gone. The scratch folder stays. */
  kill(): Promise<void> {
    return endProcesses(this.#isRoot);
  }

  async end(): Promise<void> {
    await this.kill();
    if (this.#scratch) removeFolder(this.#scratch);
  }

  /** A child's id is ours until Node has heard of its end. After that it may be given to anyone. */
  readonly #isRoot = ({ pid, mark }: Process): boolean => {
    const child = this.#child;
    return mark === this.#mark || (pid === child?.pid && child.exitCode === null && child.signalCode === null);
  };
}
