// What a page offers as the way to begin, or to begin again: its buttons, and the keys and presses that its text asks for.
import { reach } from '@benchpipe/page/hand/reach';
import { nameOf } from '@benchpipe/page/log/describe';
import { act, observe } from '@benchpipe/page/log/log';
import { holds } from '@benchpipe/page/sight/box';
import { drawings } from '@benchpipe/page/sight/canvas';
import { canvasesOnShow, placer } from '@benchpipe/page/sight/scene';
import type { Control } from '@benchpipe/page/sight/view';
import { usable } from '../../core/play/options.ts';
import { pressStarter } from '../../core/play/starters.ts';
import { middleOf } from '../geometry.ts';
import { type Input, wordsFor } from '../notes.ts';
import { ASIDES, GOES_ON, NAMES } from '../words.ts';
import { fieldOf, give, inWindow } from './field.ts';

export interface Offer {
  /** As the evidence gives it. */
  name: string;
  /** The words that ask for it, where there are any. */
  prompt?: string;
  take(): Promise<unknown>;
}

/** How far before and after its verb a prompt names the key. */
const PROMPT_LETTERS = { before: 34, after: 16 };
const MOST_BUTTONS = 30;
const LONGEST_LABEL = 30;

/** Those that the page's words suggest, the likeliest first. `words` say what is wanted. */
export function likelyOffers(words: RegExp): Offer[] {
  const field = fieldOf();
  const all = buttons();
  const isOverField = ({ element, label }: Control): boolean =>
    (element.localName === 'button' || (element.childElementCount === 0 && label.length < LONGEST_LABEL)) &&
    /\p{L}{2}/u.test(label) &&
    holds(field, element.getBoundingClientRect());
  const says = (pattern: RegExp) => (control: Control) =>
    control.label.length < LONGEST_LABEL && control.label.search(pattern) !== -1;
  const isButton = ({ element }: Control): boolean => element.matches('button, a, input, [role=button]');
  const named = all.filter(says(words)).sort((a, b) => Number(isOverField(b)) - Number(isOverField(a)));
  return distinct([
    ...named.filter(isButton).map(offerOf),
    ...promptedBy(words),
    ...named.map(offerOf),
    ...writtenOnCanvas(words),
    ...all.filter(says(GOES_ON)).filter(isOverField).map(offerOf),
    ...all.filter(isOverField).map(offerOf),
  ]);
}

/** Everything else that might do it. */
export function otherOffers(inputs: Input[]): Offer[] {
  const worded = buttons().filter(({ label }) => !/^[←↑→↓◀▲▶▼◄►⬅⬆➡⬇]\P{L}*$/u.test(label));
  return [...worded.map(offerOf), ...inputs.map((input) => inputOffer(input)), ...writtenOnCanvas(/\p{L}{3}/u)];
}

export function distinct(offers: Offer[]): Offer[] {
  return offers.filter(({ name }, at) => offers.findIndex((other) => other.name === name) === at);
}

function buttons(): Control[] {
  const { controls } = observe();
  return usable(controls)
    .filter(
      ({ spot, doubtful, label, element }) =>
        !spot && !doubtful && !ASIDES.test(label) && !element.matches('select, canvas'),
    )
    .slice(0, MOST_BUTTONS)
    .filter((control) => !isInWindow(control) || 'element' in reach(control, controls));
}

/** To try any other would scroll the page. */
function isInWindow({ element }: Control): boolean {
  return holds({ left: 0, top: 0, right: innerWidth, bottom: innerHeight }, element.getBoundingClientRect());
}

function offerOf(control: Control): Offer {
  const name = `"${nameOf(control)}"`;
  return { name, prompt: name, take: () => pressStarter(control) };
}

function inputOffer(input: Input, prompt?: string): Offer {
  return { name: wordsFor(input), prompt, take: () => give(input) };
}

/** `Press Space to start`, `R: restart`, `Click to play again`. */
function promptedBy(words: RegExp): Offer[] {
  const text = unspaced(observe().text);
  return [...text.matchAll(new RegExp(words.source, 'gi'))].flatMap(({ index, 0: verb }) => {
    const before = text.slice(Math.max(0, index - PROMPT_LETTERS.before), index);
    const after = text.slice(index + verb.length, index + verb.length + PROMPT_LETTERS.after);
    const prompt = `"${`${before.replace(/^.*(?=\b(?:press|click|tap|hit)\b)/i, '')}${verb}`.trim()}"`;
    return [before, after]
      .flatMap((side) => inputsNamedIn(side, side === before))
      .map((input) => inputOffer(input, prompt));
  });
}

/** The one nearest to the verb first. */
function inputsNamedIn(text: string, isBefore: boolean): Input[] {
  const letter = [...text.matchAll(/(?<![\p{L}\d'’])[B-HJ-Z](?![\p{L}\d'’])/gu)].at(isBefore ? -1 : 0);
  const places: [Input, number][] = [
    ['key  ', text.search(NAMES.space)],
    ['key Enter', text.search(NAMES.enter)],
    ['press', text.search(NAMES.press)],
    ['key ArrowUp', isBefore ? text.search(/arrow|direction/i) : -1],
    [`key ${letter?.[0].toLowerCase()}`, letter && !/[PMWSD]/.test(letter[0]) ? letter.index : -1],
  ];
  return places
    .filter(([, at]) => at !== -1)
    .sort((a, b) => (isBefore ? b[1] - a[1] : a[1] - b[1]))
    .map(([input]) => input);
}

function writtenOnCanvas(words: RegExp): Offer[] {
  return canvasesOnShow().flatMap((canvas) =>
    (drawings.get(canvas)?.texts ?? [])
      .filter(({ text }) => text.search(words) !== -1 && !ASIDES.test(text))
      .map((text): Offer => {
        const point = inWindow(middleOf(placer(canvas)(text)));
        return { name: `"${text.text}"`, prompt: `"${text.text}"`, take: () => act({ action: 'press', point }) };
      }),
  );
}

/** `G A M E   O V E R` as words. */
export function unspaced(text: string): string {
  return text.replace(/(?<![\p{L}])(?:\p{L} ){4,}\p{L}(?![\p{L}])/gu, (spaced) => spaced.replaceAll(' ', ''));
}
