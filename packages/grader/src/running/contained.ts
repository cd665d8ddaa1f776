import { realpathSync } from 'node:fs';
import { delimiter, dirname } from 'node:path';
import { formatSeconds } from '@benchpipe/cli';
import { type Seal, sealed } from '@benchpipe/sandbox';
import { execa } from 'execa';
import { onExit } from 'signal-exit';

export interface Containment extends Seal {
  cwd: string;
  timeoutMs: number;
  /** Folders of programs, searched after Node's own and before the system's. */
  programs?: string[];
}

export interface Ran {
  ok: boolean;
  timedOut: boolean;
  stdout: string;
  /** Both streams as they came. */
  output: string;
  /** How it ended, to follow "the command": "exited with 1". */
  ending: string;
}

const HEAP_MB = 512;
/** The shell's limits are the backstop for what is not on Node's heap: memory in kilobytes, file size in half ones. */
const LIMITS = `ulimit -d ${2 * 2 ** 20}; ulimit -f ${2 ** 19}; ulimit -c 0`;
const OUTPUT_MB = 16;

/** Runs model-written code, sealed, with none of the user's environment. Nothing that it started outlives the call. */
export async function runContained(command: [string, ...string[]], containment: Containment): Promise<Ran> {
  const { cwd, timeoutMs, programs = [], readable = [] } = containment;
  const limited: [string, ...string[]] = ['/bin/sh', '-c', `{ ${LIMITS}; } 2>/dev/null; exec "$@"`, 'sh', ...command];
  const [program, ...args] = sealed(limited, { ...containment, readable: [...programs, ...readable] });
  const PATH = [dirname(realpathSync(process.execPath)), ...programs, '/usr/local/bin', '/usr/bin', '/bin'];
  const child = execa(program, args, {
    cwd,
    env: { PATH: PATH.join(delimiter), NODE_OPTIONS: `--max-old-space-size=${HEAP_MB}`, TSX_DISABLE_CACHE: '1' },
    extendEnv: false,
    stdin: 'ignore',
    all: true,
    detached: true,
    reject: false,
    maxBuffer: OUTPUT_MB * 2 ** 20,
  });
  // The whole group: a child left behind would hold the pipes open, and execa would wait for it.
  const endGroup = (): void => {
    try {
      if (child.pid) process.kill(-child.pid, 'SIGKILL');
    } catch {
      // It has already gone.
    }
  };
  let timedOut = false;
  const deadline = setTimeout(() => {
    timedOut = child.exitCode === null;
    endGroup();
    child.stdout.destroy();
    child.stderr.destroy();
  }, timeoutMs);
  child.on('exit', endGroup);
  const forget = onExit(endGroup);
  const { exitCode, signal, stdout, all, isMaxBuffer, code, shortMessage } = await child;
  clearTimeout(deadline);
  forget();
  if (child.pid === undefined) throw new Error(`cannot start ${program}: ${code ?? shortMessage}`);
  if (exitCode === 1 && all.startsWith('bwrap: ')) throw new Error(`the sandbox would not start: ${all}`);
  let ending = signal ? `was ended by ${signal}` : `exited with ${exitCode}`;
  if (isMaxBuffer) ending = `printed more than the limit of ${OUTPUT_MB} MB`;
  if (timedOut) ending = `was still running after ${formatSeconds(timeoutMs / 1000)}`;
  return { ok: exitCode === 0 && !isMaxBuffer, timedOut, stdout, output: all, ending };
}
