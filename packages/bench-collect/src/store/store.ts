import { randomBytes } from 'node:crypto';
import { closeSync, fdatasync, mkdirSync, openSync, renameSync, rmSync, writeFileSync } from 'node:fs';
import { basename, join, resolve, sep } from 'node:path';
import { promisify } from 'node:util';
import { EXIT, notice, raiseExit, reasonOf } from '@benchpipe/cli';
import { type BenchRecord, sha256 } from '@benchpipe/records';
import { type Job, type Outcome, SetupError } from '../collector.ts';
import { lock } from './lock.ts';
import { type RunFile, readRunFile, STORE_VERSION } from './run-file.ts';

/** One run's place in the store. */
export interface Slot {
  dir: string;
  read: () => Outcome['fields'] | undefined;
  /** What was last read or written. */
  latest: () => Outcome['fields'] | undefined;
  lock: (signal: AbortSignal, onWait: () => void) => Promise<() => Promise<void>>;
  /** Never throws: an answer that cannot be stored must still be printed. */
  write: (fields: Outcome['fields']) => Promise<void>;
}

const RESERVE_BYTES = 2 * 2 ** 20;

const flush = promisify(fdatasync);

/** The folder of runs: `SUITE/MODEL-MODE-TRIAL-HASH/run.json`, beside whatever else the run made. */
export class Store {
  readonly #root: string;
  #reserve?: number;
  #fault?: SetupError;

  constructor(root: string) {
    this.#root = root;
  }

  slotFor(record: BenchRecord, match: Job['match']): Slot {
    const dir = resolve(this.#root, slug(record.suite), folderName(record, match));
    const path = join(dir, 'run.json');
    let last: RunFile | undefined;
    return {
      dir,
      read: () => {
        last = readRunFile(path);
        if (last) relocate(last.fields.attempt, dir);
        return last?.fields;
      },
      latest: () => last?.fields,
      lock: async (signal, onWait) => {
        try {
          mkdirSync(dir, { recursive: true });
          return await lock(path, signal, onWait);
        } catch (error) {
          throw this.#refusal(error);
        }
      },
      write: (fields) => {
        const stopped = last && last.fields.attempt.status !== 'error';
        const replaced = last && stopped ? [...(last.replaced ?? []), last.fields] : last?.replaced;
        last = { version: STORE_VERSION, asked: { ...record, attempt: undefined }, match, fields, replaced };
        return this.#save(path, `${JSON.stringify(last)}\n`);
      },
    };
  }

  /**
   * Throws unless an answer could be stored, so call it before paying for one. The first call sets disk space aside
   * for the answers that are on their way when the disk fills. That file has no name, so not even a kill leaves it.
   */
  ensureRoom(): void {
    if (this.#fault) throw this.#fault;
    if (this.#reserve !== undefined) return;
    try {
      const path = join(this.#root, `.reserve-${randomBytes(6).toString('hex')}`);
      this.#reserve = openSync(path, 'wx');
      rmSync(path);
      // Zeros would take no room on a file system that compresses.
      writeFileSync(this.#reserve, randomBytes(RESERVE_BYTES));
    } catch (error) {
      throw this.#giveUp(error);
    }
  }

  async #save(path: string, text: string): Promise<void> {
    try {
      await replaceFile(path, text).catch((error: unknown) => {
        this.#giveUp(error);
        return replaceFile(path, text);
      });
    } catch (error) {
      notice(`cannot store ${path}: ${reasonOf(error)}. The printed record is the only copy`);
      raiseExit(EXIT.incomplete);
    }
  }

  /** Frees the reserve, and lets no new run start. */
  #giveUp(error: unknown): SetupError {
    if (this.#reserve !== undefined) closeSync(this.#reserve);
    this.#reserve = undefined;
    this.#fault ??= this.#refusal(error);
    return this.#fault;
  }

  #refusal(error: unknown): SetupError {
    return new SetupError(`cannot store runs in ${this.#root} (${reasonOf(error)}), so nothing more is asked`);
  }
}

/** Not write-file-atomic: on a full disk it takes a short write for a whole one, and puts half a file in place. */
async function replaceFile(path: string, text: string): Promise<void> {
  const draft = `${path}.${process.pid}.tmp`;
  const file = openSync(draft, 'w');
  try {
    // Only the flush waits for the disk. For the other steps a trip through the thread pool costs more than they do.
    writeFileSync(file, text);
    await flush(file);
  } finally {
    closeSync(file);
  }
  renameSync(draft, path);
}

/** Stored runs are found by this name, so it is part of the format. A home-made id may be shared, so it is not enough. */
function folderName(record: BenchRecord, match: Job['match']): string {
  const { id, suite, mode, task, model, effort, tag, trial, prompt } = record;
  const matched = Object.entries(match).filter(([, value]) => value !== undefined);
  matched.sort(([a], [b]) => (a < b ? -1 : 1));
  const hash = sha256(JSON.stringify([id, suite, mode, task, model, effort, tag, trial, prompt?.text, matched]));
  return `${slug(model)}-${mode}-${trial}-${hash.slice(0, 16)}`;
}

/** The store may have been moved or restored elsewhere, and a workspace that is not found would fail its checks. */
function relocate(attempt: Outcome['fields']['attempt'], dir: string): void {
  for (const field of ['workspace', 'transcript'] as const) {
    const [, inside] = attempt[field]?.split(`${sep}${basename(dir)}${sep}`) ?? [];
    if (inside) attempt[field] = join(dir, inside);
  }
}

function slug(name: string): string {
  return name
    .replaceAll('/', '__')
    .replace(/^[.-]|[^\w.-]/g, '_')
    .slice(0, 80);
}
