// The game's errors as they come, under its window.
import { excerptOf } from '@benchpipe/records/excerpt';
import { make, part } from './dom.ts';

const MOST_SHOWN = 20;
const LONGEST_MESSAGE = 300;

export function clearErrors(): void {
  part('errors').replaceChildren();
}

export function showError({ message, line }: { message: string; line?: number }, page: string): void {
  const code = excerptOf(page, Number(line));
  const text = `${String(message).slice(0, LONGEST_MESSAGE)}${code ? ` (line ${code.line})` : ''}`;
  const shown = [...part('errors').querySelectorAll('summary, p')];
  if (shown.length >= MOST_SHOWN || shown.some(({ textContent }) => textContent === text)) return;
  const lines = code?.lines.map((one, at) =>
    make(code.from + at === code.line ? 'mark' : 'span', '', make('i', '', String(code.from + at)), `${one}\n`),
  );
  part('errors').append(
    lines ? make('details', '', make('summary', '', text), make('pre', 'code', ...lines)) : make('p', '', text),
  );
}
