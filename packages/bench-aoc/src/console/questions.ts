import { statSync } from 'node:fs';
import { homedir } from 'node:os';
import { InputError, notice, plain, reasonOf } from '@benchpipe/io';
import { readFilled } from '../setup/puzzles.ts';
import { type Task, taskName } from '../tasks.ts';
import { CTRL_D, type Keyboard } from './keyboard.ts';

const RESUME = 'the same command resumes here';

/** A pasted description, the content of a file that is named instead, or one of `commands`. */
export async function askDescription<Command extends string>(
  keyboard: Keyboard,
  task: Task,
  commands: Partial<Record<Command, string>>,
): Promise<{ text: string } | { command: Command }> {
  const choices = Object.entries(commands).map(([word, meaning]) => `"${word}" ${meaning}`);
  for (;;) {
    notice(`paste the description of ${taskName(task)} and press Ctrl-D, or type a file name (${choices.join(', ')})`);
    let line = await keyboard.next();
    while (line?.trim() === '') line = await keyboard.next();
    if (line === undefined) {
      throw new InputError(`the input ended before the description of ${taskName(task)}: ${RESUME}, or use --puzzles`);
    }
    if (line === CTRL_D) continue;
    const word = line.trim().toLowerCase();
    if (Object.hasOwn(commands, word)) return { command: word as Command };
    const path = fileNamedBy(line);
    try {
      return { text: path ? await readFilled(path) : await restOfPaste(keyboard, line) };
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      notice(reasonOf(error));
    }
  }
}

export async function askRightAnswer(keyboard: Keyboard, task: Task): Promise<string> {
  const name = taskName(task);
  for (;;) {
    const answer = await keyboard.ask(
      `The right answer to ${name}? `,
      `the input ended before the answer to ${name}: ${RESUME}`,
    );
    // An impatient second `done` would otherwise fail everybody.
    if (answer.toLowerCase() !== 'done') return answer;
  }
}

export async function askEjection(keyboard: Keyboard, model: string, canFix: boolean): Promise<boolean | 'fix'> {
  const question = `Eject ${plain(model)}? (y, n${canFix ? ', or fix to correct the right answer' : ''}) `;
  for (;;) {
    const reply = await keyboard.ask(
      question,
      `nobody is there to confirm an ejection: ${RESUME}; add --eject auto or never`,
    );
    if (/^(y|yes|n|no)$/i.test(reply)) return /^y/i.test(reply);
    if (canFix && /^fix$/i.test(reply)) return 'fix';
  }
}

async function restOfPaste(keyboard: Keyboard, first: string): Promise<string> {
  const lines = [first];
  for (let line = await keyboard.next(); line !== undefined && line !== CTRL_D; line = await keyboard.next()) {
    lines.push(line);
  }
  return `${lines.join('\n')}\n`;
}

/** A file that exists, or something that can only be a mistyped path. Terminals quote or escape a dropped file. */
function fileNamedBy(line: string): string | undefined {
  const typed = line.trim();
  const unquoted = /^(['"])(.*)\1$/.exec(typed)?.[2] ?? typed.replace(/\\(.)/g, '$1');
  const path = unquoted.replace(/^~(?=\/)/, homedir());
  try {
    if (statSync(path).isFile()) return path;
  } catch {
    // It is text, then.
  }
  return /^[~.]*\/\w\S*$|^\S+\.(txt|md|description)$/.test(typed) ? path : undefined;
}
