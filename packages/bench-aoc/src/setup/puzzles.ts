import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { InputError, readTextFile, reasonOf } from '@benchpipe/io';
import { dayFolder, descriptionFile, type Task } from '../tasks.ts';

const LAYOUT = '--puzzles must hold DayNN/PART_1.description and DayNN/PART_1.answer, and the same for part 2';

/** Those of `days` that the folder of puzzles has. */
export function puzzleDays(dir: string, days: number[]): number[] {
  const present = days.filter((day) => existsSync(join(dir, dayFolder(day))));
  if (present.length === 0) throw new InputError(`${join(dir, dayFolder(days[0] ?? 1))}: no such folder; ${LAYOUT}`);
  return present;
}

/** A part's description and answer, or nothing for a part 2 that has neither. */
export async function readPuzzle(
  dir: string,
  { day, part }: Task,
): Promise<{ description: string; answer: string } | undefined> {
  const description = join(dir, dayFolder(day), descriptionFile(part));
  const answer = join(dir, dayFolder(day), `PART_${part}.answer`);
  if (part === 2 && !existsSync(description) && !existsSync(answer)) return undefined;
  try {
    return { description: await readFilled(description), answer: (await readFilled(answer)).trim() };
  } catch (error) {
    throw new InputError(`${reasonOf(error)}; ${LAYOUT}`);
  }
}

export async function readFilled(path: string): Promise<string> {
  const text = await readTextFile(path);
  if (text.trim() === '') throw new InputError(`${path}: the file is empty`);
  return text;
}
