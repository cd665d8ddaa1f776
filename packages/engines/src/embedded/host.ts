import type { ChildProcess } from 'node:child_process';
import { createInterface } from 'node:readline';
import type { Readable, Writable } from 'node:stream';
import { distPath } from '@benchpipe/io';
import { confineProgram, ProcessTree, permissionFlags } from '@benchpipe/processes';
import type { TabListener } from '../engine.ts';
import { HEAP_LIMIT_MB, withKernelLimit } from '../limits.ts';
import { ANSWER_FD, type Answer, type EmbeddedName, type Order, type Report, type Use } from './protocol.ts';

const FLAGS = [
  `--max-old-space-size=${HEAP_LIMIT_MB}`,
  // Pages make a great many short-lived nodes.
  '--max-semi-space-size=32',
  '--experimental-vm-modules',
  // Holds for the host's own realm only, and closes the well-known way from a page to `process`.
  '--disallow-code-generation-from-strings',
];
const KEPT_STDERR = 8000;

export interface Guest extends TabListener {
  read(url: string, as: Use): Promise<Answer>;
}

/** The tool's end of a process that runs pages. */
export class Host {
  /** The open tab. */
  guest: Guest | undefined;
  readonly tree: ProcessTree = new ProcessTree();
  readonly #child: ChildProcess;
  readonly #ended: Promise<void>;
  readonly #asked: { resolve(value: string): void; reject(error: Error): void }[] = [];
  #stderr = '';
  #alive = true;

  constructor(name: EmbeddedName) {
    const node = [...permissionFlags([]), ...FLAGS, distPath('embedded.child.js'), name];
    const command = confineProgram([process.execPath, ...node], '/');
    const { child } = this.tree.start(withKernelLimit(command), { env: {}, stdio: Array(4).fill('pipe') });
    this.#child = child;
    child.stderr?.on('data', (chunk) => (this.#stderr = (this.#stderr + chunk).slice(0, KEPT_STDERR)));
    child.on('error', (error) => (this.#stderr = error.message));
    createInterface({ input: child.stdout as Readable }).on('line', (line) =>
      this.#hear(line).catch(() => this.kill()),
    );
    this.#ended = new Promise<void>((resolve) => child.on('close', () => resolve(this.#reportEnd(name)))).then(() =>
      this.tree.end(),
    );
  }

  ask(order: Order): Promise<string> {
    return new Promise((resolve, reject) => {
      if (!this.#alive) return reject(new Error('the process that ran the page has ended'));
      this.#asked.push({ resolve, reject });
      this.#child.stdin?.write(`${JSON.stringify(order)}\n`);
    });
  }

  kill(): Promise<void> {
    this.#alive = false;
    return this.tree.kill().then(() => this.#ended);
  }

  async #hear(line: string): Promise<void> {
    const report: Report = JSON.parse(line);
    if (report.type === 'message') this.guest?.message(JSON.parse(report.json));
    else if (report.type === 'done') this.#asked.shift()?.resolve(report.value);
    else if (report.type === 'failed') this.#asked.shift()?.reject(new Error(`the player failed: ${report.reason}`));
    else {
      const answer = (await this.guest?.read(report.url, report.as)) ?? null;
      (this.#child.stdio[ANSWER_FD] as Writable).write(`${JSON.stringify(answer)}\n`);
    }
  }

  #reportEnd(name: EmbeddedName): void {
    this.#alive = false;
    const starved = /out of memory|allocation failed|invalid (?:array |table )?(?:size|length)/i.test(this.#stderr);
    this.guest?.crashed(starved ? 'ran out of memory' : `crashed ${name}`);
    const error = new Error(`${name} stopped: ${this.#stderr.trim().slice(0, 500) || 'it was killed'}`);
    for (const { reject } of this.#asked.splice(0)) reject(error);
  }
}
