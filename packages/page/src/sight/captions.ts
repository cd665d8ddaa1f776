import type { Figure } from './numbers.ts';

const WORDS = /[\p{L}\p{Extended_Pictographic}\p{So}\p{Sc}]/u;
const DIVIDER = /[|·•;\n]|[.!,] | [-–—] /;
const LONGEST = 28;
const LONGEST_LABEL = 48;
const UNIT_LETTERS = 4;

export function hasWords(text: string): boolean {
  return WORDS.test(text);
}

/**
 * The words that name one number of a text. Between two numbers the words could belong to either, so the text's own
 * habit decides: `Coins: 5 Leaves: 2` ends on a number, `5 coins 2 leaves` begins with one.
 */
export function captionOf(
  text: string,
  figure: Pick<Figure, 'start' | 'end'>,
  all: Pick<Figure, 'start' | 'end'>[],
): string {
  const from = all.findLast(({ end }) => end <= figure.start)?.end;
  const to = all.find(({ start }) => start >= figure.end)?.start;
  const left = text.slice(from ?? 0, figure.start).split(DIVIDER);
  const right = text.slice(figure.end, to).split(DIVIDER);
  const before = (left.at(-1) ?? '').trim().slice(-LONGEST);
  const after = (right[0] ?? '').trim().slice(0, LONGEST);

  const namesLead =
    !hasWords(text.slice(all.at(-1)?.end)) || /[=:：\p{Sc}]$/u.test(text.slice(0, all[0]?.start).trim());
  const ownsBefore = from === undefined || left.length > 1 || namesLead || /[=:：\p{Sc}]$/u.test(before);
  const ownsAfter = to === undefined || right.length > 1 || !(namesLead || /[=:：]$/.test(after));
  return `${ownsBefore ? before : ''} ${ownsAfter ? after : ''}`.trim();
}

/** Words cut to their first letters, so that `coin` and `Coins` agree, and single icons. */
export function unitsIn(text: string): string[] {
  return (text.toLowerCase().match(/\p{L}+|[\p{Extended_Pictographic}\p{So}\p{Sc}]/gu) ?? []).map((unit) =>
    unit.slice(0, UNIT_LETTERS),
  );
}

export function shorten(text: string, most = LONGEST_LABEL): string {
  if (text.length <= most) return text;
  const letters = [...text.slice(0, 2 * most)];
  return letters.length > most
    ? `${letters
        .slice(0, most - 1)
        .join('')
        .trimEnd()}…`
    : text;
}
