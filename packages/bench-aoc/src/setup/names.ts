import { sha256 } from '@benchpipe/records';

/** A model's place in the tournament. */
export interface Seat {
  model: string;
  folder: string;
  window: string;
}

const LONGEST_NAME = 60;

/** Gives a model names that no other seat has, even on a disk that ignores case. `reserved` are the user's folders. */
export function seatFor(model: string, seats: Seat[], reserved: string[]): Seat {
  const letters = [...model.replaceAll('/', '__').replace(/^[.-]|[\p{Cc}\p{Cs}]/gu, '_')];
  // 255 bytes is the most that a file system takes, and a letter may need four.
  const name = Buffer.byteLength(letters.join('')) > 4 * LONGEST_NAME ? letters.slice(0, LONGEST_NAME) : letters;
  const folder = unused(name.join(''), model, [...reserved, ...seats.map((seat) => seat.folder)]);
  const windows = seats.map((seat) => seat.window);
  return { model, folder, window: unused(folder.replaceAll('.', '_'), model, windows) };
}

function unused(name: string, model: string, taken: string[]): string {
  const folded = (text: string): string => text.normalize().toLowerCase();
  let candidate = name;
  while (taken.some((other) => folded(other) === folded(candidate))) {
    candidate = `${name}-${sha256(`${model}${candidate}`).slice(0, 6)}`;
  }
  return candidate;
}
