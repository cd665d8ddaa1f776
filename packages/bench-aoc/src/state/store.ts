import { existsSync, mkdirSync, renameSync, writeFileSync } from 'node:fs';
import { join, relative, sep } from 'node:path';
import { scrubber } from '@benchpipe/agents';
import { InputError, notice, readTextFile, reasonOf } from '@benchpipe/io';
import { lockFolder } from '@benchpipe/processes';
import type { BenchRecord } from '@benchpipe/records';
import { type Seat, seatFor } from '../setup/names.ts';
import type { Rules } from '../setup/rules.ts';
import { compareTasks, dayFolder, type Task, taskName } from '../tasks.ts';
import { recordOf } from './records.ts';
import { type Part, partAt, ranked, STATE_VERSION, type State } from './state.ts';

export const LEDGER = 'aoc-ledger.jsonl';
export const PRIVATE = '.bench-aoc';

/** The work folder: a folder for each model, the ledger of records, and a private folder with everything else. */
export class Store {
  readonly state: State;
  readonly #dir: string;

  private constructor(dir: string, state: State) {
    this.#dir = dir;
    this.state = state;
  }

  /** Takes the folder for this process, and seats any new models. */
  static async open(rules: Rules, signal: AbortSignal): Promise<Store> {
    const { dir, year, language, thinking } = rules;
    const path = join(dir, PRIVATE, 'tournament.json');
    try {
      mkdirSync(join(dir, PRIVATE), { recursive: true });
      // It is held until this process ends.
      await lockFolder(
        join(dir, PRIVATE),
        (owner) => notice(`waiting for ${owner}, which holds this tournament`),
        signal,
      );
    } catch (error) {
      throw new InputError(`${dir}: ${reasonOf(error)}; use another folder`);
    }
    const stored = existsSync(path) ? await readState(path) : undefined;
    const state = (stored && resumable(stored, rules)) ?? {
      version: STATE_VERSION,
      year,
      language,
      thinking,
      seats: [],
      parts: [],
    };
    const reserved = [
      LEDGER,
      ...[rules.inputs, rules.puzzles ?? dir].map((own) => relative(dir, own).split(sep)[0] ?? ''),
    ];
    for (const model of rules.models) {
      if (!state.seats.some((seat) => seat.model === model)) state.seats.push(seatFor(model, state.seats, reserved));
    }
    const store = new Store(dir, state);
    store.publish();
    return store;
  }

  seat(model: string): Seat {
    return this.state.seats.find((seat) => seat.model === model) as Seat;
  }

  paths(model: string, task: Task): { workspace: string; stateDir: string; transcript: string } {
    const { folder } = this.seat(model);
    const own = join(this.#dir, PRIVATE, 'models', folder);
    const transcript = join(own, `${taskName(task)}.jsonl`);
    return { workspace: join(this.#dir, folder), stateDir: join(own, dayFolder(task.day)), transcript };
  }

  /** The stored part, added if it is new. */
  part(task: Task): Part {
    const part = partAt(this.state, task) ?? { ...task, plays: [] };
    this.state.parts = [...new Set([...this.state.parts, part])].sort(compareTasks);
    return part;
  }

  records(part: Part): BenchRecord[] {
    if (part.rightAnswer === undefined) return [];
    return ranked(part).map((play) => {
      const { workspace, transcript } = this.paths(play.model, part);
      return recordOf(this.state, part, play, { workspace, transcript });
    });
  }

  save(): void {
    this.#replace(join(PRIVATE, 'tournament.json'), `${JSON.stringify(this.state)}\n`);
  }

  /** Saves, and writes the ledger anew. Not while agents run: a file that is replaced is no longer hidden from them. */
  publish(): void {
    this.save();
    const records = this.state.parts.flatMap((part) => this.records(part));
    this.#replace(LEDGER, records.map((record) => `${JSON.stringify(record)}\n`).join(''));
  }

  /** The draft is private too, since it holds the answers. */
  #replace(name: string, text: string): void {
    const draft = join(this.#dir, PRIVATE, 'draft');
    writeFileSync(draft, text, { flush: true });
    renameSync(draft, join(this.#dir, name));
  }
}

async function readState(path: string): Promise<State> {
  const damaged = new InputError(`${path} is damaged: restore it, or start in another folder`);
  const state: State | undefined = await readTextFile(path, 2 ** 28)
    .then(JSON.parse)
    .catch(() => undefined);
  if (state && state.version > STATE_VERSION) throw new InputError(`${path} was stored by a newer benchpipe`);
  if (!Array.isArray(state?.seats) || !Array.isArray(state.parts)) throw damaged;
  return state;
}

/** A tournament in which nobody got to work, as after a mistyped argument, gives way to the new one. */
function resumable(state: State, rules: Rules): State | undefined {
  const describe = ({ year, language, thinking }: State | Rules): string => [year, language, thinking].join(' ').trim();
  const same = describe(state).toLowerCase() === describe(rules).toLowerCase();
  const worked = state.parts.flatMap(({ plays }) => plays).filter(({ status }) => status !== 'error');
  // 0.1.0 stored a key that was typed into the command.
  const scrub = scrubber(rules);
  for (const play of state.parts.flatMap(({ plays }) => plays)) play.agent = scrub(play.agent);
  const other = worked.find(({ agent }) => !same || agent !== rules.agentName);
  if (!other) return same ? state : undefined;
  throw new InputError(
    `this folder holds the tournament "${describe(state)}" with the agent "${other.agent}": give those to resume it, or start in another folder`,
  );
}
