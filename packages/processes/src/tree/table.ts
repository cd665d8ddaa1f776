// The living processes. Synchronous, because it is also read while this process exits.
import { execFileSync } from 'node:child_process';
import { readdirSync, readFileSync, statSync } from 'node:fs';

export interface Process {
  pid: number;
  parent: number;
  /** 0 for a process without one. */
  mark: number;
  /** All that it has used. */
  cpuMs: number;
}

export interface Load {
  /** What it holds itself, without the program files that processes share. */
  megabytes: number;
  /** How long it has been ready to run while others had the processors. */
  starvedMs: number;
}

/** Linux counts in hundredths of a second, whatever its own tick. */
const MS_A_TICK = 10;
/** Among the fields of `statOf`. */
const START = 19;

const psMegabytes = new Map<number, number>();

/** Processes that began before this one, and so are none of its own: the inode of each one's folder in /proc, by its id. */
const elders = new Map<number, number>();
let ownStart: number | undefined;

/** Those that are older than this process are left out unless asked for, which makes a repeated look cheap. */
export function listProcesses(withElders = false): Process[] {
  return process.platform === 'linux' ? fromProc(withElders) : fromPs();
}

/** The processes that `isRoot` picks, with their descendants. */
export function familyOf(all: Process[], isRoot: (one: Process) => boolean): Process[] {
  const family = new Set(all.filter(isRoot));
  for (const { pid } of family) for (const one of all) if (one.parent === pid) family.add(one);
  return [...family];
}

export function loadOf(pid: number): Load {
  if (process.platform !== 'linux') return { megabytes: psMegabytes.get(pid) ?? 0, starvedMs: 0 };
  const held = [...procFile(pid, 'status').matchAll(/^(?:RssAnon|RssShmem|VmSwap):\s*(\d+)/gm)];
  return {
    megabytes: held.reduce((sum, [, kilobytes]) => sum + Number(kilobytes) / 1024, 0),
    starvedMs: Number(procFile(pid, 'schedstat').split(' ')[1] ?? 0) / 1e6,
  };
}

function fromProc(withElders: boolean): Process[] {
  ownStart ??= Number(statOf(process.pid)[START]);
  return readdirSync('/proc').flatMap((name) => {
    const pid = Number(name);
    // A new process that is given an old id gets a new inode.
    const inode = Number.isInteger(pid) ? statSync(`/proc/${pid}`, { throwIfNoEntry: false })?.ino : undefined;
    if (inode === undefined || elders.get(pid) === inode) return [];
    const fields = statOf(pid);
    const isElder = !withElders && Number(fields[START]) < (ownStart ?? 0);
    if (isElder) elders.set(pid, inode);
    if (isElder || fields.length === 1 || fields[0] === 'Z') return [];
    const mark = Number(/^Max resident set +(\d+)/m.exec(procFile(pid, 'limits'))?.[1] ?? 0) / 1024;
    return [{ pid, parent: Number(fields[1]), mark, cpuMs: (Number(fields[11]) + Number(fields[12])) * MS_A_TICK }];
  });
}

function fromPs(): Process[] {
  if (process.platform === 'win32') return [];
  const columns = 'pid=,ppid=,rss=,time=,state=,command=';
  const table = execFileSync('/bin/ps', ['-axEww', '-o', columns], { encoding: 'utf8', maxBuffer: 2 ** 28 });
  psMegabytes.clear();
  return [...table.matchAll(/^ *(\d+) +(\d+) +(\d+) +([\d:.]+) +[^Z ](.*)$/gm)].map(
    ([, pid, parent, kilobytes, time = '', rest = '']) => {
      psMegabytes.set(Number(pid), Number(kilobytes) / 1024);
      const cpuMs = time.split(':').reduce((sum, part) => sum * 60 + Number(part), 0) * 1000;
      return { pid: Number(pid), parent: Number(parent), mark: Number(/BENCH_MARK=(\d+)/.exec(rest)?.[1] ?? 0), cpuMs };
    },
  );
}

/** The fields after the process's name, which may hold anything. */
function statOf(pid: number): string[] {
  const stat = procFile(pid, 'stat');
  return stat.slice(stat.lastIndexOf(')') + 2).split(' ');
}

/** Empty where the process has just gone. */
function procFile(pid: number, name: string): string {
  try {
    return readFileSync(`/proc/${pid}/${name}`, 'utf8');
  } catch {
    return '';
  }
}
