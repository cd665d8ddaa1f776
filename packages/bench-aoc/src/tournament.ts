import { outputClosed } from '@benchpipe/cli';
import { InputError, notice } from '@benchpipe/io';
import { askDescription, askRightAnswer } from './console/questions.ts';
import { formatGrids } from './console/results.ts';
import type { Context } from './context.ts';
import { judge, show, writeRecords } from './judge.ts';
import { refuseUnfit } from './play/hire.ts';
import { awaitInputs, haveDescription, preparePart } from './play/prepare.ts';
import { race } from './play/race.ts';
import { toolchainWarning } from './setup/languages.ts';
import { readPuzzle } from './setup/puzzles.ts';
import { isDue, isEjectedBefore, isUndecided, partAt } from './state/state.ts';
import { LEDGER } from './state/store.ts';
import { compareTasks, lastDay, type Task, taskName } from './tasks.ts';

/** Goes through the parts in order. What is stored is printed again rather than played again. */
export async function holdTournament(context: Context): Promise<void> {
  const { rules, store, windows, interrupted } = context;
  const { year, language, thinking = "the agent's default", models } = rules;
  notice(`Advent of Code ${year} in ${language}, thinking ${thinking}, with: ${models.join(', ')}`);
  const warning = toolchainWarning(language);
  if (warning) notice(`warning: ${warning}`);
  await applyCorrection(context);

  for (const task of rules.days.flatMap((day): Task[] => [
    { day, part: 1 },
    { day, part: 2 },
  ])) {
    interrupted.throwIfAborted();
    if (outputClosed.aborted) break;
    if (!partAt(store.state, task) && models.every((model) => isEjectedBefore(store.state, model, task))) {
      notice(
        `nobody is left${rules.puzzles ? '' : '. If a right answer was mistyped, add a flag such as --correct D1P2=42'}`,
      );
      break;
    }
    if (rules.puzzles) await holdFromFiles(context, task, rules.puzzles);
    else if ((await holdLive(context, task)) === 'quit') break;
    const part = partAt(store.state, task);
    if (part) await writeRecords(context, part);
  }

  for (const seat of store.state.seats) await windows?.close(seat);
  await show(context, formatGrids(store.state));
  notice(`the records are in ${LEDGER}`);
}

/** With the puzzles at hand, a model can catch up on a part that an error or a wrong ejection made it miss. */
async function holdFromFiles(context: Context, task: Task, puzzles: string): Promise<void> {
  const puzzle = await readPuzzle(puzzles, task);
  if (!puzzle) return notice(`skipping ${taskName(task)}: --puzzles has no files for it`);
  const models = dueModels(context, task);
  if (models.length > 0) {
    await refuseUnfit(context.rules, models);
    await awaitInputs(context, task.day);
    await race(context, await preparePart(context, task, models, puzzle.description), models);
  }
  const part = partAt(context.store.state, task);
  if (part && (models.length > 0 || part.rightAnswer !== puzzle.answer || isUndecided(part))) {
    await judge(context, part, puzzle.answer);
  }
}

async function holdLive(context: Context, task: Task): Promise<'quit' | undefined> {
  const { rules, store, keyboard } = context;
  const stored = partAt(store.state, task);
  if (stored?.skipped) return;
  const models = stored?.rightAnswer === undefined ? dueModels(context, task) : [];
  if (models.length > 0) {
    await refuseUnfit(rules, models);
    await awaitInputs(context, task.day);
    const previous = store.state.parts.findLast(
      (part) => compareTasks(part, task) < 0 && part.rightAnswer !== undefined,
    );
    const noPuzzle = task.day === lastDay(rules.year) && task.part === 2;
    const commands = {
      skip: noPuzzle ? 'passes over this part, which is no puzzle' : 'passes over this part',
      ...(previous && { fix: `corrects the answer to ${taskName(previous)}` }),
      quit: 'stops for now',
    };
    const reply = haveDescription(context, task, models)
      ? { text: undefined }
      : await askDescription(keyboard, task, commands);
    if ('text' in reply) await race(context, await preparePart(context, task, models, reply.text), models);
    else if (reply.command === 'quit') return 'quit';
    else if (reply.command === 'fix' && previous) {
      await judge(context, previous, await askRightAnswer(keyboard, previous));
      await writeRecords(context, previous);
      return holdLive(context, task);
    } else {
      store.part(task).skipped = true;
      return void store.save();
    }
  }
  const part = partAt(store.state, task);
  if (part && (part.rightAnswer === undefined || isUndecided(part))) {
    await judge(context, part, part.rightAnswer ?? (await askRightAnswer(keyboard, task)));
  }
}

function dueModels({ rules, store }: Context, task: Task): string[] {
  return rules.models.filter((model) => isDue(store.state, model, task));
}

async function applyCorrection(context: Context): Promise<void> {
  const { correction, days } = context.rules;
  if (!correction) return;
  const part = context.store.state.parts.find((part) => taskName(part) === correction.task);
  if (part?.rightAnswer === undefined)
    throw new InputError(`--correct: ${correction.task} has not been judged in this folder`);
  await judge(context, part, correction.answer);
  if (!days.includes(part.day)) await writeRecords(context, part);
}
