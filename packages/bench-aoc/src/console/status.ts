import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { formatSeconds, notice } from '@benchpipe/io';
import { awakeMs } from '@benchpipe/processes';
import type { Context } from '../context.ts';
import { ANSWER_FILE } from '../play/answer-file.ts';
import type { Part, Play } from '../state/state.ts';
import { taskName } from '../tasks.ts';
import { columns, usageCells } from './columns.ts';

/** A play while its part is on. */
export interface Row {
  play: Play;
  activity?: string;
  /** While the agent runs: when its clock showed zero, on `awakeMs()`. */
  clockZero?: number;
  over?: boolean;
}

const FRAME_MS = 250;

/**
 * Keeps a status line for each model above what the user types; without a terminal, it logs each change.
 * Returns the function that ends this.
 */
export function showStatus({ rules, store, keyboard }: Context, part: Part, rows: Row[]): () => void {
  const name = taskName(part);
  const live = rules.attended && keyboard.isTerminal && process.stderr.isTTY;
  const stateOf = ({ play, clockZero, over }: Row): string => {
    if (over) return outcomeOf(play);
    if (clockZero === undefined) return play.startedAt ? 'working' : 'waiting';
    return existsSync(join(store.paths(play.model, part).workspace, ANSWER_FILE))
      ? 'working, has an answer'
      : 'working';
  };
  const hint = (): string =>
    rows.every(({ over }) => over) ? 'All have finished. Type done' : 'Type done to take the answers as they stand';

  const logged = new Map<unknown, string>();
  const log = (key: unknown, line: string): void => {
    if (logged.get(key) !== line) notice(line);
    logged.set(key, line);
  };
  const draw = (): void => {
    if (!live) {
      for (const row of rows) if (stateOf(row) !== 'waiting') log(row, `${name} ${row.play.model}: ${stateOf(row)}`);
      if (rules.attended) log('hint', hint());
      return;
    }
    const lines = rows.map((row) => {
      const { play, clockZero, activity = '' } = row;
      const seconds =
        clockZero !== undefined ? Math.floor((awakeMs() - clockZero) / 1000) : (play.answer?.seconds ?? play.seconds);
      return [
        play.model,
        stateOf(row),
        formatSeconds(seconds),
        ...usageCells(play),
        clockZero === undefined ? '' : activity,
      ];
    });
    keyboard.prompt([name, ...columns(lines), `${hint()}: `].join('\n'));
  };

  // `done` leaves the last frame on the screen, and the agents take a moment to die.
  const timer = setInterval(() => (live && !keyboard.isListening ? undefined : draw()), FRAME_MS);
  return () => {
    clearInterval(timer);
    if (live) keyboard.endPrompt();
    else for (const row of rows) log(row, `${name} ${row.play.model}: ${stateOf(row)}`);
  };
}

function outcomeOf({ status, answer }: Play): string {
  const ending = { ok: 'finished', aborted: 'stopped', unfinished: 'interrupted' }[status as string] ?? status;
  return `${ending}, ${answer ? 'answered' : 'no answer'}`;
}
