// Gets past start screens, countdowns and previews, to a board whose first card has been turned.

import { layersOf, linesOf } from '@benchpipe/page/sight/layers';
import { watch } from '@benchpipe/page/sight/watch';
import { wait } from '@benchpipe/page/world/clock';
import { takeDialogs } from '@benchpipe/page/world/dialogs';
import { sweep } from '../../core/play/search.ts';
import { identityOf, pressStarter, starters } from '../../core/play/starters.ts';
import { STARTS } from '../../core/words.ts';
import type { Deal, Opening } from '../notes.ts';
import { Board, TURN_MS } from './board.ts';
import { countFaceUp, findCards } from './cards.ts';
import { faceName, faceOf } from './face.ts';
import { watchFlip } from './flip.ts';

export interface Opened extends Pick<Deal, 'animation'> {
  opening: Opening;
  /** Its first card is up. */
  board?: Board;
  /** The faces that were on show before play. */
  shown: string[];
}

const MOST_PRESSES = 6;
const STEP_MS = 400;
const LONGEST_COUNTDOWN_MS = 5000;
const LONGEST_PREVIEW_MS = 15_000;

export async function openBoard(): Promise<Opened> {
  const opened: Opened = {
    opening: { cards: 0, faceUp: 0, preview: false, pressed: [], playable: false, lines: [], numbers: {} },
    shown: [],
  };
  const tried = new Set<string>();
  for (;;) {
    let cards: Element[] = [];
    for (let waited = 0; waited < LONGEST_COUNTDOWN_MS; waited += STEP_MS + (cards.length > 0 ? TURN_MS : 0)) {
      cards = await dealtCards(opened);
      if (cards.length > 0 && (await turnFirst(new Board(cards), opened))) return opened;
    }
    const control = starters(STARTS, cards).find((next) => !tried.has(identityOf(next)));
    if (!control || tried.size >= MOST_PRESSES) break;
    tried.add(identityOf(control));
    opened.opening.pressed.push(control.label.slice(0, 40));
    await pressStarter(control);
  }
  const isOpen = await sweep(async (_, perform) => {
    if (!(await perform())) return false;
    await wait(STEP_MS);
    const cards = findCards().length > 0 ? await dealtCards(opened) : [];
    return cards.length > 0 && turnFirst(new Board(cards), opened);
  });
  if (!isOpen && opened.opening.cards === 0) opened.opening.lines = linesOf(layersOf(document.documentElement));
  return opened;
}

/** The cards, once they have all been dealt and any preview is over. */
async function dealtCards({ opening, shown }: Opened): Promise<Element[]> {
  let cards = findCards();
  for (let before = -1, steps = 0; before !== cards.length && steps < 20; steps++) {
    before = cards.length;
    await watch(STEP_MS, () => false, 50);
    cards = findCards();
  }
  const faces = cards.map(faceOf);
  if (cards.length === 0 || countFaceUp(faces) === 0 || opening.faceUp > 0) return cards;
  const allDown = (): boolean => {
    const now = findCards();
    return now.length > 0 && countFaceUp(now.map(faceOf)) === 0;
  };
  if (countFaceUp(faces) === cards.length) shown.splice(0, shown.length, ...faces.map(faceName));
  if (await watch(LONGEST_PREVIEW_MS, allDown, 250)) {
    opening.preview = true;

    await wait(STEP_MS);
  }
  return findCards();
}

async function turnFirst(board: Board, opened: Opened): Promise<boolean> {
  takeDialogs();
  const { opening } = opened;
  const seen = { lines: linesOf(board.surroundings()), numbers: board.numbers() };
  Object.assign(opening, { cards: board.backs.length, faceUp: countFaceUp(board.backs), ...seen });
  const animation = watchFlip(board);
  await board.press(0);
  opening.cover = board.cover;
  const moved = await animation();

  const [face, back] = [board.face(0), board.backs[0]];
  const others = board.places.filter((place) => place > 0 && board.face(place).content !== board.backs[place]?.content);
  if (board.state(0) === 'down' || !(face.content || face.paint) || others.length > 1) return false;
  board.sign = face.content === back?.content ? 'paint' : face.content === '' ? 'blank' : 'content';
  opening.playable = true;
  Object.assign(opened, { board, animation: moved });
  return true;
}
