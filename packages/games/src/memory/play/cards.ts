// Finds the board: the largest set of controls that are built alike and look alike, or else show their faces in pairs.
import { isWithin, parentOf } from '@benchpipe/page/sight/changes';
import { cssOf } from '@benchpipe/page/sight/css';

import { look } from '@benchpipe/page/sight/look';
import { skeleton } from '@benchpipe/page/sight/numbers';
import { setup } from '@benchpipe/page/world/link';
import { type Face, faceOf } from './face.ts';

const FEWEST_CARDS = 4;
const MOST_CARDS = 144;

/** The cards in reading order, or none. */
export function findCards(): Element[] {
  const groups = new Map<string, Element[]>();
  for (const { element, spot } of look().controls) {
    const kind = kindOf(element);
    if (!spot) groups.set(kind, [...(groups.get(kind) ?? []), element]);
  }
  const boards = [...groups.values()]
    .map(wholeCards)
    .filter(({ length }) => length >= FEWEST_CARDS && length <= MOST_CARDS)
    .sort((a, b) => b.length - a.length);
  const board = boards.find((cards) => {
    const faces = cards.map(faceOf);
    return (
      faces.some(({ content, paint }) => content || paint) &&
      (showsPairs(faces) || countFaceUp(faces) <= cards.length / 2)
    );
  });
  return inReadingOrder(board ?? []);
}

/** How many of the cards show something other than the common back. Backs may be numbered. */
export function countFaceUp(faces: Face[]): number {
  if (showsPairs(faces)) return faces.length;
  const contents = faces.map(({ content }) => content);
  const numbered = new Set(contents).size === faces.length && !contents[0]?.includes('[picture');
  return faces.length - Math.max(...tally(numbered ? contents.map(skeleton) : contents));
}

function showsPairs(faces: Face[]): boolean {
  const [contents, paints] = [tally(faces.map(({ content }) => content)), tally(faces.map(({ paint }) => paint))];
  const paired = (counts: number[]): boolean =>
    counts.every((count) => count === 2) || (counts.length > 2 && counts.every((count) => count % 2 === 0));
  return paired(contents) || (contents.length === 1 && paints.every((count) => count === 2));
}

function tally(values: string[]): number[] {
  return [...new Set(values)].map((value) => values.filter((other) => other === value).length);
}

function kindOf(element: Element): string {
  let kind = element.parentElement?.classList[0] ?? '';
  for (let at: Node | undefined = element; at; at = parentOf(at)) kind += ` ${at.nodeName}`;
  return kind;
}

/** The control may be one side of a card, or both. The card is all that is around it and holds no other. */
function wholeCards(controls: Element[]): Element[] {
  const parents = [...new Set(controls.map((control) => parentOf(control) as Element))];
  const sides =
    parents.length * 2 === controls.length && controls.some((side) => cssOf(side)('position') === 'absolute');
  const lifted = parents.length >= FEWEST_CARDS && (parents.length === controls.length || sides);
  if (lifted && parents.every((parent) => parent.nodeType === 1)) return wholeCards(parents);
  return controls.filter((control) => !controls.some((other) => other !== control && isWithin(control, other)));
}

/** A game may shuffle by moving its cards about, or with the `order` property. */
function inReadingOrder(cards: Element[]): Element[] {
  if (!setup.layout) return cards.toSorted((a, b) => Number(cssOf(a)('order')) - Number(cssOf(b)('order')));
  const boxes = new Map(cards.map((card) => [card, card.getBoundingClientRect()]));
  return cards.toSorted((a, b) => {
    const [first, second] = [boxes.get(a), boxes.get(b)] as [DOMRect, DOMRect];
    return Math.abs(first.top - second.top) > first.height / 2 ? first.top - second.top : first.left - second.left;
  });
}
