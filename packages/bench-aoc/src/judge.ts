import { EXIT, print, raiseExit } from '@benchpipe/cli';
import { writeRecord } from '@benchpipe/cli/records';
import { notice } from '@benchpipe/io';
import { askEjection, askRightAnswer } from './console/questions.ts';
import { formatRanking } from './console/results.ts';
import type { Context } from './context.ts';
import { hasFailed, type Part, ranked, setRightAnswer } from './state/state.ts';
import { taskName } from './tasks.ts';

/** Compares a part's answers with the right one, shows the ranking, and decides the ejections that are open. */
export async function judge(context: Context, part: Part, rightAnswer: string): Promise<void> {
  const { rules, store, keyboard, windows } = context;
  for (const model of setRightAnswer(part, rightAnswer))
    notice(`${model} is back in: it was right in ${taskName(part)}`);
  store.publish();
  await show(context, formatRanking(part));
  for (const play of ranked(part)) {
    if (!hasFailed(play, part) || play.ejected !== undefined) continue;
    const decision =
      rules.eject === 'ask' ? await askEjection(keyboard, play.model, !rules.puzzles) : rules.eject === 'auto';
    if (decision === 'fix') return judge(context, part, await askRightAnswer(keyboard, part));
    play.ejected = decision;
    store.publish();
    if (!decision) continue;
    notice(`${play.model} is ejected after ${taskName(part)}`);
    await windows?.close(store.seat(play.model));
  }
}

export async function writeRecords({ rules, store }: Context, part: Part): Promise<void> {
  for (const record of store.records(part)) {
    if (record.attempt?.status === 'error') raiseExit(EXIT.incomplete);
    if (!rules.forPerson) await writeRecord(record);
  }
}

/** Text for a person goes to stderr when stdout carries the records. */
export async function show({ rules }: Context, text: string): Promise<void> {
  if (rules.forPerson) await print(text);
  else process.stderr.write(text);
}
