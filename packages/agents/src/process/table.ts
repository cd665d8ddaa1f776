import { execFileSync } from 'node:child_process';
import { readdirSync, readFileSync } from 'node:fs';

export interface Process {
  pid: number;
  parent: number;
  group: number;
  marked: boolean;
}

/**
 * `command`, with a mark (a large whole number) that all its descendants inherit. On Linux the mark is the resident-set
 * limit, which the kernel ignores and which outlives `setsid`, a double fork and `env -i`. Elsewhere it is a variable.
 */
export function marked(command: string[], mark: number): [string, ...string[]] {
  const setMark = process.platform === 'linux' ? `ulimit -S -m ${mark} 2>/dev/null` : `export BENCH_MARK=${mark}`;
  return ['/bin/sh', '-c', `${setMark}; exec "$@"`, 'sh', ...command];
}

/** The living processes. Synchronous, because it also runs while this process exits. */
export function listProcesses(mark: number): Process[] {
  return process.platform === 'linux' ? fromProc(mark) : fromPs(mark);
}

function fromProc(mark: number): Process[] {
  const limit = new RegExp(`^Max resident set +${mark * 1024} `, 'm');
  return readdirSync('/proc').flatMap((name) => {
    if (!/^\d+$/.test(name)) return [];
    try {
      const stat = readFileSync(`/proc/${name}/stat`, 'utf8');
      const [state, parent, group] = stat.slice(stat.lastIndexOf(')') + 2).split(' ');
      if (state === 'Z') return [];
      const marked = limit.test(readFileSync(`/proc/${name}/limits`, 'utf8'));
      return [{ pid: Number(name), parent: Number(parent), group: Number(group), marked }];
    } catch {
      return [];
    }
  });
}

function fromPs(mark: number): Process[] {
  const columns = 'pid=,ppid=,pgid=,state=,command=';
  const table = execFileSync('ps', ['-axEww', '-o', columns], { encoding: 'utf8', maxBuffer: 2 ** 28 });
  return [...table.matchAll(/^ *(\d+) +(\d+) +(\d+) +[^Z ](.*)$/gm)].map(([, pid, parent, group, rest = '']) => ({
    pid: Number(pid),
    parent: Number(parent),
    group: Number(group),
    marked: rest.includes(`BENCH_MARK=${mark}`),
  }));
}
