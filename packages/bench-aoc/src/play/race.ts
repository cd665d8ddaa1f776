import { setTimeout as sleep } from 'node:timers/promises';
import { awakeMs } from '@benchpipe/processes';
import { type Row, showStatus } from '../console/status.ts';
import type { Context } from '../context.ts';
import type { Part } from '../state/state.ts';
import { play } from './play.ts';

const CHECKPOINT_MS = 1000;

/** Starts the models one after another, and returns when the part is over and every agent is dead. */
export async function race(context: Context, part: Part, models: string[]): Promise<void> {
  const { rules, store, keyboard, interrupted } = context;
  const rows: Row[] = part.plays.filter(({ model }) => models.includes(model)).map((play) => ({ play }));
  const done = new AbortController();
  const over = new AbortController();
  const hide = showStatus(context, part, rows);
  const checkpoints = setInterval(() => checkpoint(context, rows), CHECKPOINT_MS);
  const typed = rules.attended && keyboard.awaitWord('done', over.signal).then((heard) => heard && done.abort());

  const results = await Promise.allSettled(
    rows.map(async (row, index) => {
      await sleep(index * rules.staggerMs, undefined, { signal: AbortSignal.any([done.signal, interrupted]) }).catch(
        () => {},
      );
      if (!interrupted.aborted) await play(context, part, row, done.signal);
      row.over = true;
    }),
  );
  clearInterval(checkpoints);
  // A live part waits for `done` even now, or the word might be taken for the answer.
  if (rules.puzzles) over.abort();
  await typed;
  hide();
  store.save();
  interrupted.throwIfAborted();
  for (const result of results) if (result.status === 'rejected') throw result.reason;
}

/** After a crash, each clock goes on from here. */
function checkpoint({ store }: Context, rows: Row[]): void {
  for (const { play, clockZero } of rows) if (clockZero !== undefined) play.seconds = (awakeMs() - clockZero) / 1000;
  try {
    store.save();
  } catch {
    // The save at the end of the play reports it.
  }
}
