import { randomBytes } from 'node:crypto';
import {
  closeSync,
  existsSync,
  fdatasync,
  mkdirSync,
  openSync,
  readdirSync,
  renameSync,
  rmSync,
  writeFileSync,
} from 'node:fs';
import { basename, join, resolve, sep } from 'node:path';
import { promisify } from 'node:util';
import { noticeIncomplete, reasonOf } from '@benchpipe/io';
import { lockFolder } from '@benchpipe/processes/lock';
import { type BenchRecord, folderSlug } from '@benchpipe/records';
import { type Job, type Outcome, SetupError } from '../collector.ts';
import { differences, folderName, folderPrefix } from './identity.ts';
import { type RunFile, readRunFile, STORE_VERSION, unusable } from './run-file.ts';

/** One run's place in the store. */
export interface Slot {
  dir: string;
  read: () => Outcome['fields'] | undefined;
  /** What was last read or written. */
  latest: () => Outcome['fields'] | undefined;
  lock: (signal: AbortSignal, onWait: (owner: string) => void) => Promise<() => void>;
  /** Never throws: an answer that cannot be stored must still be printed. */
  write: (fields: Outcome['fields']) => Promise<void>;
}

const RESERVE_BYTES = 2 * 2 ** 20;

const flush = promisify(fdatasync);

/** The folder of runs: `SUITE/MODEL-MODE-TRIAL-HASH/run.json`, beside whatever else the run made. */
export class Store {
  readonly #root: string;
  readonly #listings = new Map<string, Map<string, string[]>>();
  #reserve?: number;
  #fault?: SetupError;

  constructor(root: string) {
    this.#root = root;
  }

  /** A run that was stored before its set-up was noted is not paid for again under any. */
  slotFor(record: BenchRecord, job: Pick<Job, 'match' | 'scrub' | 'predatesSetup'>): Slot {
    const slot = this.#slot(record, job);
    if (job.match.setup === undefined || existsSync(slot.dir)) return slot;
    const usual = this.#slot(record, { ...job, match: { ...job.match, setup: undefined } });
    return job.predatesSetup?.(usual.dir, usual.read()?.attempt) ? usual : slot;
  }

  /** The endpoints at which this very run is stored already, as after `localhost` was changed to `127.0.0.1`. */
  otherEndpoints(record: BenchRecord, match: Job['match']): string[] {
    if (match.endpoint === undefined) return [];
    const suite = resolve(this.#root, folderSlug(record.suite));
    const listing = this.#listings.get(suite) ?? byPrefix(suite);
    this.#listings.set(suite, listing);
    return (listing.get(folderPrefix(record)) ?? []).flatMap((name) => {
      try {
        const file = readRunFile(join(suite, name, 'run.json'));
        const isTwin = file && differences(file, { asked: record, match }).join() === 'endpoint';
        return isTwin && file.fields.attempt.status !== 'error' ? [String(file.match.endpoint)] : [];
      } catch {
        return [];
      }
    });
  }

  #slot(record: BenchRecord, { match: named, scrub = String }: Pick<Job, 'match' | 'scrub'>): Slot {
    const dir = resolve(this.#root, folderSlug(record.suite), folderName(record, named));
    const path = join(dir, 'run.json');
    // 0.1.0 stored a key that was typed into an agent's command.
    const scrubbed = <T extends { agent?: unknown }>(holder: T): T =>
      typeof holder.agent === 'string' ? { ...holder, agent: scrub(holder.agent) } : holder;
    const match = scrubbed(named);
    let last: RunFile | undefined;
    return {
      dir,
      read: () => {
        const file = readRunFile(path);
        const unlike = file ? differences({ ...file, match: scrubbed(file.match) }, { asked: record, match }) : [];
        if (unlike.length > 0) throw unusable(path, `holds another run, with a different ${unlike.join(', ')}`);
        last = file && { ...file, fields: relocated({ ...file.fields, attempt: scrubbed(file.fields.attempt) }, dir) };
        // The record of a stored repair must hold the bug report that was sent, not today's wording of it.
        return last && record.mends ? { ...last.fields, prompt: last.asked.prompt } : last?.fields;
      },
      latest: () => last?.fields,
      lock: async (signal, onWait) => {
        try {
          mkdirSync(dir, { recursive: true });
          return await lockFolder(dir, onWait, signal);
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

  /** Frees the reserve. */
  close(): void {
    if (this.#reserve !== undefined) closeSync(this.#reserve);
    this.#reserve = undefined;
  }

  async #save(path: string, text: string): Promise<void> {
    try {
      await replaceFile(path, text).catch((error: unknown) => {
        this.#giveUp(error);
        return replaceFile(path, text);
      });
    } catch (error) {
      noticeIncomplete(`cannot store ${path}: ${reasonOf(error)}. The printed record is the only copy`);
    }
  }

  /** Frees the reserve, and lets no new run start. */
  #giveUp(error: unknown): SetupError {
    this.close();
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

/** The names of a suite's run folders, by all of the name but its hash. */
function byPrefix(suite: string): Map<string, string[]> {
  const folders = new Map<string, string[]>();
  for (const name of existsSync(suite) ? readdirSync(suite) : []) {
    const prefix = name.replace(/[0-9a-f]+$/, '');
    folders.set(prefix, [...(folders.get(prefix) ?? []), name]);
  }
  return folders;
}

/** The store may have been moved, copied or restored elsewhere. */
function relocated(fields: Outcome['fields'], dir: string): Outcome['fields'] {
  const here = (path?: string): string | undefined => {
    const [, inside] = path?.split(`${sep}${basename(dir)}${sep}`) ?? [];
    return inside ? join(dir, inside) : path;
  };
  const { attempt, board } = fields;
  return {
    ...fields,
    attempt: { ...attempt, workspace: here(attempt.workspace), transcript: here(attempt.transcript) },
    ...(board && { board: { ...board, log: here(board.log) } }),
  };
}
