import { readFileSync, realpathSync } from 'node:fs';
import { delimiter, dirname } from 'node:path';
import type { Readable } from 'node:stream';
import { finished } from 'node:stream/promises';
import { formatSeconds } from '@benchpipe/io';
import { awakeMs } from './awake.ts';
import { afterShell, type Command } from './command.ts';
import { watchGrowth } from './disk.ts';
import type { Access } from './sandbox/access.ts';
import { confine } from './sandbox/confine.ts';
import { toolchainEnvironment } from './sandbox/environment.ts';
import { toolchainFiles } from './sandbox/toolchains.ts';
import type { View } from './sandbox/view.ts';
import { ProcessTree } from './tree/tree.ts';

export interface Capped extends View {
  cwd: string;
  /** Time that the machine gave to other work, or slept, does not count. */
  timeoutMs: number;
  access: Access;
  caps?: Partial<typeof CAPS>;
}

export interface Ran {
  ok: boolean;
  /** It reached the deadline or a cap, so its output is not whole. */
  stopped: boolean;
  stdout: string;
  /** Both streams as they came. */
  output: string;
  /** How it ended, to follow "the command": "exited with 1". */
  ending: string;
}

/** For the whole tree. Enough for a compiler. */
const CAPS = { processes: 256, memoryMb: 2048, diskMb: 1024, outputMb: 16 };
const HEAP_MB = 512;
/** The kernel counts memory that is only reserved, and a current Node reserves 512 MB for each of its workers. */
const RESERVED_MB = 4096;
const POLL_MS = 50;
const DRAIN_MS = 2000;
/** Code that starves itself, with many busy processes, is not excused for ever. */
const MOST_STRETCH = 5;
/** The kernel counts threads, of which each Node has about ten. */
const THREADS_A_PROCESS = 16;

/** Runs model-written code to its end, with no network and none of the user's keys. Nothing outlives the call. */
export async function runCapped(command: Command, capped: Capped): Promise<Ran> {
  const { cwd, access, readable = [], writable = [], hidden } = capped;
  const caps = { ...CAPS, ...capped.caps };
  const tree = new ProcessTree();
  try {
    const view = { readable: [...toolchainFiles(), ...readable], writable, hidden };
    const confined = confine(afterShell(kernelLimits(caps), command), cwd, tree.scratch, view, access);
    const env = {
      ...toolchainEnvironment(),
      NODE_OPTIONS: `--max-old-space-size=${HEAP_MB}`,
      TSX_DISABLE_CACHE: '1',
      ...confined.env,
      PATH: [dirname(realpathSync(process.execPath)), confined.env.PATH, '/usr/bin', '/bin'].join(delimiter),
    };
    const hasOutgrown = watchGrowth([tree.scratch, ...writable], caps.diskMb);
    const { child, exited } = tree.start(confined.command, { cwd, env, stdio: ['ignore', 'pipe', 'pipe'] });

    let reached: string | undefined;
    const stop = (why?: string): void => {
      if (why && !reached) void tree.kill();
      reached ??= why;
    };
    const pipes = [child.stdout, child.stderr] as [Readable, Readable];
    const printed = collect(pipes, caps.outputMb, () => stop(`printed more than the limit of ${caps.outputMb} MB`));
    const check = watchUsage(tree, caps, capped.timeoutMs);
    const checkDisk = (): string | undefined =>
      hasOutgrown() ? `wrote more than the limit of ${caps.diskMb} MB` : undefined;
    const timer = setInterval(() => stop(check() ?? checkDisk()), POLL_MS);
    const failure = await exited;
    clearInterval(timer);
    await tree.kill();
    await Promise.allSettled(pipes.map((pipe) => finished(pipe, { signal: AbortSignal.timeout(DRAIN_MS) })));
    for (const pipe of pipes) pipe.destroy();

    const { stdout, output } = printed();
    if (child.pid === undefined) throw new Error(`cannot start ${command[0]}: ${failure}`);
    if (child.exitCode === 1 && output.startsWith('bwrap: ')) throw new Error(`the sandbox would not start: ${output}`);
    const own = child.signalCode ? `was ended by ${child.signalCode}` : `exited with ${child.exitCode}`;
    return { ok: !failure && !reached, stopped: reached !== undefined, stdout, output, ending: reached ?? own };
  } finally {
    await tree.end();
  }
}

/** The backstop between two looks. Memory is in kilobytes and file size in half ones; dash says -p where bash says -u. */
function kernelLimits({ processes, memoryMb, diskMb }: typeof CAPS): string[] {
  const limits = [`ulimit -d ${(2 * memoryMb + RESERVED_MB) * 1024}`, `ulimit -f ${2 * diskMb * 2048}`, 'ulimit -c 0'];
  if (process.platform !== 'linux') return limits;
  // An older kernel counts all the user's threads, inside the sandbox or not.
  const threads = Number(/\/(\d+)/.exec(readFileSync('/proc/loadavg', 'utf8'))?.[1]) + processes * THREADS_A_PROCESS;
  return [...limits, `ulimit -u ${threads} || ulimit -p ${threads}`];
}

/** A function that says which limit the tree has reached, if any. */
function watchUsage(tree: ProcessTree, caps: typeof CAPS, timeoutMs: number): () => string | undefined {
  const began = awakeMs();
  let excusedMs = 0;
  return () => {
    const { processes, megabytes, starvedMs } = tree.usage();
    excusedMs = Math.min(excusedMs + starvedMs, timeoutMs * (MOST_STRETCH - 1));
    if (processes > caps.processes) return `started more than the limit of ${caps.processes} processes`;
    if (megabytes > caps.memoryMb) return `took more than the limit of ${caps.memoryMb} MB of memory`;
    if (awakeMs() - began - excusedMs > timeoutMs) return `was still running after ${formatSeconds(timeoutMs / 1000)}`;
    return undefined;
  };
}

function collect(pipes: Readable[], limitMb: number, onFull: () => void): () => Pick<Ran, 'stdout' | 'output'> {
  const printed = { stdout: '', output: '' };
  for (const pipe of pipes) {
    pipe.setEncoding('utf8').on('data', (text: string) => {
      if (printed.output.length > limitMb * 2 ** 20) return onFull();
      printed.output += text;
      if (pipe === pipes[0]) printed.stdout += text;
    });
  }
  return () => printed;
}
