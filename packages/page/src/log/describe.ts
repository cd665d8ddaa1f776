// What a step says to a person.
import type { Step } from '@benchpipe/records';
import { hasWords, shorten } from '../sight/captions.ts';
import type { Control } from '../sight/view.ts';
import { type Series, shown } from './series.ts';

const LONGEST_TARGET = 36;
/** A longer page is not searched for what is new on it. */
const MOST_LETTERS = 4000;

/** Its text, else the text beside it, else what the markup calls it and which of its kind it is. */
export function nameOf({ label, around, element, spot }: Control): string {
  const words = hasWords(label) && !/^(?:buy|[+×])$/i.test(label) ? label : around || label;
  if (words) return shorten(words, LONGEST_TARGET);
  if (spot) return `the canvas at ${Math.round(spot.x)}, ${Math.round(spot.y)}`;
  const { labels, placeholder } = element as HTMLInputElement;
  const name = labels?.[0]?.textContent?.trim() || placeholder || element.id;
  const place = [...(element.parentNode?.children ?? [])].indexOf(element) + 1;
  return shorten(name || `${element.classList[0] ?? element.localName} ${place}`, LONGEST_TARGET);
}

/** The words that differ, between the start and the end that the two texts share. */
export function newsIn(before: string, after: string): string | undefined {
  if (before === after || after.length > MOST_LETTERS) return undefined;
  const [old, words] = [before.split(' '), after.split(' ')];
  let [from, to] = [0, 0];
  while (from < words.length && words[from] === old[from]) from++;
  while (from + to < Math.min(words.length, old.length) && words.at(-1 - to) === old.at(-1 - to)) to++;
  return shorten(words.slice(from, words.length - to).join(' ')) || undefined;
}

/** The steps with the changes of these numbers, less the waits in which nothing of note happened. */
export function withChanges(steps: Step[], numbers: Series[]): Step[] {
  const changed = new Map<Step, Step['changed']>();
  for (const { name, first, firstStep, moves } of numbers)
    for (const { step, to } of [{ step: firstStep, to: first }, ...moves])
      changed.set(step, { ...changed.get(step), [name]: shown(to) });
  return steps
    .map((step) => ({ ...step, changed: changed.get(step) }))
    .filter(({ action, changed, saw, says }) => action !== 'wait' || changed || saw || says);
}
