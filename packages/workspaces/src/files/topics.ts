// What a memory game's tests must cover, each with faults that leave the other topics sound.
import { posix } from 'node:path';
import type { Layout } from '../submission/submission.ts';
import { LEFT_IN_ORDER, type Modules, type Mutant, mutant, wrapExports } from './mutants.ts';

type Deck = NonNullable<Layout['deck']>;

/** Each is a run of the tests. */
const MOST_COMPARISONS = 8;

const OPERAND = String.raw`(?:[\w$#.?]|\[[^\]\n]{0,80}\]|\([^()\n]{0,80}\)){1,120}`;
const COMPARISON = new RegExp(`(?<=(${OPERAND}) )[=!](?===? (${OPERAND}))`, 'g');
/** A constant or a count. */
const NO_CARD = /^(\d+|null|void|true|false|typeof)$|\.(length|size)$/;
/** Which card it is, and not what is on it. */
const PLACE = /(^|\.)(id|index|idx)$|(?<![pP]air)(Id|Index|Idx)$/;
const FACE = /label|value|symbol|pair|face|letter/i;

export function topicsOf(modules: Modules, deck: Deck): Record<string, Mutant[]> {
  const code = modules.get(deck.module);
  const inDeck = (name: string, tamper: string): [string, string][] =>
    code === undefined ? [] : [[deck.module, wrapExports(tamper, name)(code)]];
  const shortened = withoutLastPair(deck);
  return {
    'deck size': [mutant('createDeck() a pair short', modules, inDeck('createDeck', shortened))],
    shuffle: [
      mutant('a shuffle() that keeps the order', modules, inDeck('shuffle', LEFT_IN_ORDER)),
      mutant('a shuffle() that loses a pair', modules, [
        ...withSoundCopy(modules, deck.module),
        ...inDeck('shuffle', shortened),
      ]),
    ],
    matching: invertedMatches(modules, deck),
  };
}

/** A whole pair goes, so that the game can still be won. It works in place where the function does. */
function withoutLastPair({ labels }: Deck): string {
  return `
    const cards = result ?? args[0];
    if (!Array.isArray(cards)) return result;
    const kept = cards.filter((card) => ![card, ...Object.values(card ?? {})].includes(${JSON.stringify(labels.at(-1))}));
    const fewer = kept.length < cards.length ? kept : cards.slice(0, -2);
    if (!Object.isFrozen(cards)) cards.splice(0, Infinity, ...fewer);
    return result && fewer;`;
}

/** The other modules import an unbroken copy of `path`, so that only the tests' own calls meet its fault. */
function withSoundCopy(modules: Modules, path: string): [string, string][] {
  const { dir, name, ext } = posix.parse(path);
  const imported = new RegExp(`(?<=from "[^"]*/)${name}(?=(\\.\\w+)?")`, 'g');
  return [...modules].map(([own, code]) =>
    own === path ? [posix.join(dir, `__${name}${ext}`), code] : [own, code.replace(imported, `__${name}`)],
  );
}

/**
 * Inverts, one at a time, the comparisons that could decide a match: those that look like one, and in a module that has
 * none such, any of two variables. Code that draws the page is not where tests reach, so it comes last.
 */
function invertedMatches(modules: Modules, deck: Deck): Mutant[] {
  const drawsPage = (code: string): number => Number(/\bdocument\./.test(code));
  return [...modules]
    .sort(([, a], [, b]) => drawsPage(a) - drawsPage(b))
    .flatMap(([path, code]) => {
      const possible = [...code.matchAll(COMPARISON)].filter(
        ([, a = '', b = '']) => !NO_CARD.test(a) && !NO_CARD.test(b),
      );
      const likely = possible.filter(([, a = '', b = '']) => comparesFaces(a, b));
      return (likely.length > 0 || path === deck.module ? likely : possible).map((found) => ({ path, code, found }));
    })
    .slice(0, MOST_COMPARISONS)
    .map(({ path, code, found: { 0: sign, 1: a, 2: b, index } }) => {
      const inverted = code.slice(0, index) + (sign === '=' ? '!' : '=') + code.slice(index + 1);
      return mutant(`the comparison of ${a} and ${b} inverted`, modules, [[path, inverted]]);
    });
}

/** `a.label` and `b.label`, `cards[i]` and `cards[j]`, or `card.label` and `wanted`. */
function comparesFaces(a: string, b: string): boolean {
  if (PLACE.test(a) || PLACE.test(b)) return false;
  const shape = (operand: string): string => operand.replace(/^.*(?=\.\w+$)|\[.*\]|\(.*\)/g, '_');
  return shape(a) === shape(b) || FACE.test(a + b);
}
