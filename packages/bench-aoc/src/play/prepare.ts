import { existsSync } from 'node:fs';
import { mkdir, rm, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { InputError, notice } from '@benchpipe/io';
import { isInside, type View } from '@benchpipe/processes';
import { loadSuite, promptFor } from '@benchpipe/suites';
import type { Context } from '../context.ts';
import type { Rules } from '../setup/rules.ts';
import { type Part, partAt, playOf } from '../state/state.ts';
import { LEDGER, PRIVATE } from '../state/store.ts';
import { dayFolder, descriptionFile, lastDay, type Task } from '../tasks.ts';
import { ANSWER_FILE } from './answer-file.ts';

const POLL_MS = 250;

/** Returns once the day's inputs are there. With nobody to fetch them, it throws. */
export async function awaitInputs({ rules, keyboard, interrupted }: Context, day: number): Promise<void> {
  const missing = (): string[] => inputFiles(rules, day).filter((path) => !existsSync(path));
  if (missing().length === 0) return;
  const message = `missing ${missing().join(' and ')}: save the day's inputs there, or name their folder with --inputs`;
  if (!rules.attended) throw new InputError(message);
  notice(`${message}. Waiting...`);
  while (missing().length > 0) {
    if (keyboard.hasEnded()) throw new InputError(`nobody is there to wait for ${missing().join(' and ')}`);
    await sleep(POLL_MS, undefined, { signal: interrupted });
  }
}

/** Whether these models were given the description before an interruption, and still have it. */
export function haveDescription({ store }: Context, task: Task, models: string[]): boolean {
  const part = partAt(store.state, task);
  return models.every(
    (model) => playOf(part, model) && existsSync(join(store.paths(model, task).workspace, descriptionFile(task.part))),
  );
}

/** Clears the models' folders of what is stale, hands out the description, and stores that the part has begun. */
export async function preparePart(context: Context, task: Task, models: string[], description?: string): Promise<Part> {
  const { rules, store } = context;
  const part = store.part(task);
  const prompt = await promptOf(rules, task);
  for (const model of models) {
    const { workspace } = store.paths(model, task);
    await mkdir(workspace, { recursive: true });
    const latest = store.state.parts.findLast((other) => other !== part && playOf(other, model));
    const descriptions = task.part === 2 && latest?.day === task.day ? [2] : [1, 2];
    const stale = [ANSWER_FILE, ...(description === undefined ? [] : descriptions.map(descriptionFile))];
    for (const name of stale) await rm(join(workspace, name), { recursive: true, force: true });
    if (description !== undefined) await writeFile(join(workspace, descriptionFile(task.part)), description);
    if (!playOf(part, model))
      part.plays.push({ model, agent: rules.agentName, prompt, status: 'unfinished', seconds: 0 });
  }
  store.save();
  return part;
}

/** The day's inputs, which may lie among the puzzles. No --share shows the other folders, the ledger, the puzzles or tmux. */
export function viewFor({ rules, store, windows }: Context, model: string, day: number): View {
  const { dir, puzzles, year } = rules;
  const others = store.state.seats.filter((seat) => seat.model !== model).map((seat) => seat.folder);
  const hidden = [LEDGER, PRIVATE, ...others].map((name) => join(dir, name));
  if (puzzles) {
    for (let day = 1; day <= lastDay(year); day++) hidden.push(join(puzzles, dayFolder(day)));
    if (!isInside(dir, puzzles)) hidden.push(puzzles);
  }
  // Through its socket, tmux would show an agent the other windows.
  const socket = windows?.socket ?? process.env.TMUX?.split(',')[0];
  return { hidden: socket ? [...hidden, socket] : hidden, readable: inputFiles(rules, day) };
}

function inputFiles({ inputs }: Rules, day: number): string[] {
  return ['input.example', 'input.real'].map((name) => join(inputs, dayFolder(day), name));
}

async function promptOf(rules: Rules, { day, part }: Task): Promise<string> {
  const [example, real] = inputFiles(rules, day);
  const { year, language } = rules;
  const values: Record<string, unknown> = {
    year,
    language,
    day,
    part,
    example,
    real,
    description: descriptionFile(part),
  };
  return promptFor(await loadSuite('aoc'), 'build').replace(/\{(\w+)\}/g, (_, name: string) => String(values[name]));
}
