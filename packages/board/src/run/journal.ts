import { appendFileSync, existsSync, readFileSync, truncateSync } from 'node:fs';
import { InputError } from '@benchpipe/io';

/** Goes into `board_init`. A log is read again on every resume, so it is a stored format. */
export const LOG_VERSION = 1;

export interface Event {
  id: string;
  ts: number;
  type: string;
  level: 'info' | 'warn' | 'error';
  taskId?: string;
  message: string;
  detail?: Record<string, unknown>;
}

export type Draft = Omit<Event, 'id' | 'ts' | 'level'> & Partial<Pick<Event, 'level'>>;

/** The log is the board's only state: what is not in it has not happened. */
export class Journal {
  readonly events: Event[];
  readonly #path: string;

  constructor(path: string) {
    this.#path = path;
    this.events = existsSync(path) ? recover(path) : [];
  }

  /** Events that belong together go out in one write, so that a kill cannot come between them. */
  append(drafts: Draft[]): Event[] {
    const ts = Math.max(Date.now(), this.events.at(-1)?.ts ?? 0);
    const events = drafts.map(
      ({ type, level = 'info', ...rest }, at): Event => ({
        id: `${ts}-${this.events.length + at}`,
        ts,
        type,
        level,
        ...rest,
      }),
    );
    appendFileSync(this.#path, events.map((event) => `${JSON.stringify(event)}\n`).join(''));
    this.events.push(...events);
    return events;
  }
}

/** A last line without its end was cut off as it was written, and is dropped. Any other damage stops the run. */
function recover(path: string): Event[] {
  const bytes = readFileSync(path);
  const whole = bytes.subarray(0, bytes.lastIndexOf('\n') + 1);
  const events = new TextDecoder()
    .decode(whole)
    .split('\n')
    .flatMap((line, at) => (line.trim() === '' ? [] : [parse(line, `${path}: line ${at + 1}`)]));
  if (Number(events[0]?.detail?.version) > LOG_VERSION)
    throw new InputError(`${path} was written by a newer benchpipe`);
  if (whole.length < bytes.length) truncateSync(path, whole.length);
  return events;
}

function parse(line: string, where: string): Event {
  try {
    const event: Event = JSON.parse(line);
    if (typeof event.type === 'string' && typeof event.ts === 'number') return event;
  } catch {
    // Named below.
  }
  throw new InputError(`${where} is damaged, so the board cannot go on; mend it, or remove the folder to start again`);
}
