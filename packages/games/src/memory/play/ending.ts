// The win, and the new game after it.

import { observe } from '@benchpipe/page/log/log';
import { wait } from '@benchpipe/page/world/clock';
import { reloadCount } from '@benchpipe/page/world/leaving';
import { sweep } from '../../core/play/search.ts';
import { identityOf, pressStarter, starters } from '../../core/play/starters.ts';
import { CHEERS, RESTARTS, WINS } from '../../core/words.ts';
import { isPaired } from '../moves.ts';
import type { Move, Opening, Restart } from '../notes.ts';
import type { Board } from './board.ts';
import { finishMove, newsOf } from './move.ts';
import { openBoard } from './opening.ts';

const LONGEST_SUSPENSE_MS = 5000;
const STEP_MS = 250;
const ANSWER_MS = 1000;
/** A small deck comes out in the same order now and then. */
const MOST_DEALS = 4;

/** Adds what the game says after its last pair to that move. */
export async function awaitWin(board: Board, opening: Opening, last: Move): Promise<void> {
  for (let waited = 0; waited < LONGEST_SUSPENSE_MS; waited += STEP_MS) {
    const said = last.news.some((line) => WINS.test(line) || CHEERS.test(line));
    await wait(STEP_MS);
    last.news = [...new Set([...last.news, ...newsOf(board, opening)])].slice(-30);
    if (said) return;
  }
}

export function controlNames(): Set<string> {
  return new Set(observe().controls.map(identityOf));
}

/** Starts a new game and sees how it was dealt. `known` are the controls that were there during play. */
export async function restart(old: Board, pairs: Move[], known: Set<string>): Promise<Restart | undefined> {
  let board: Board | undefined = old;
  let result: Restart | undefined;
  for (let deal = 0; board && deal < MOST_DEALS; deal++) {
    const asked = await askForNewGame(board, known);
    // Cards that are all down in a game that was never won are no new deal.
    if (asked?.label === undefined && pairs.filter(isPaired).length < old.backs.length >> 1) return result;
    if (!asked || asked.reloads) return result ?? asked;
    const next = await compareDeal(pairs, old.backs.length);
    result ??= { ...asked, ...next.restart };
    result.reshuffled = next.restart.reshuffled;
    board = result.reshuffled === false && old.backs.length <= 8 ? next.board : undefined;
    if (board) await wait(LONGEST_SUSPENSE_MS);
  }
  return result;
}

/** Plays the pairs of an earlier deal again, until one shows that the cards lie otherwise. */
export async function compareDeal(pairs: Move[], size: number): Promise<{ board?: Board; restart: Restart }> {
  const { board, opening, shown } = await openBoard();
  const restart: Restart = { opening };
  if (opening.faceUp === size && pairs.every(({ alike }) => alike))
    return { restart: { opening, reshuffled: pairs.some(({ cards: [a, b] }) => shown[a] !== shown[b]) } };
  if (!board) return { restart };
  if (opening.cards !== size) return { restart: { opening, reshuffled: true } };
  const ordered = pairs.toSorted((a, b) => Math.min(...a.cards) - Math.min(...b.cards));
  for (const [at, old] of ordered.entries()) {
    const cards = old.cards.toSorted((a, b) => a - b) as Move['cards'];
    if (at === 0 ? cards[0] !== 0 : (await board.turn(cards[0])) === undefined) break;
    const move = await finishMove(board, opening, cards);
    if (!move) break;
    restart.numbers ??= move.numbers;
    const last = at === ordered.length - 1 && at > 0;
    restart.reshuffled =
      (isPaired(old) ? !old.faces.includes(move.faces[0]) : move.faces[0] !== old.faces[old.cards.indexOf(cards[0])]) ||
      (!last && isPaired(move) !== isPaired(old));
    if (restart.reshuffled) break;
  }
  return { board, restart };
}

async function askForNewGame(board: Board, known: Set<string>): Promise<Restart | undefined> {
  const dealtAgain = (): boolean => board.places.every((place) => board.state(place) === 'down');
  const pick = () => {
    const controls = starters(RESTARTS, board.cards);
    const fresh = controls.filter((control) => !known.has(identityOf(control)));
    const says = ({ label, element }: (typeof controls)[number]): boolean =>
      RESTARTS.test(label || element.id) && !/best|score|record|stat/i.test(label);
    return {
      fresh,
      control:
        fresh.find(says) ??
        controls.find(says) ??
        fresh[0] ??
        controls.find(({ label }) => /start|play|new|shuffle|deal/i.test(label)),
    };
  };
  if (reloadCount() > 0) return { reloads: true };
  let { control } = pick();
  if (!control) {
    await wait(LONGEST_SUSPENSE_MS);
    ({ control } = pick());
  }
  if (!control) {
    if (reloadCount() > 0 || dealtAgain()) return { reloads: reloadCount() > 0 || undefined };
    const isDealt = await sweep(
      async (_, perform) => (await perform()) && wait(ANSWER_MS).then(() => dealtAgain() || reloadCount() > 0),
    );
    return isDealt ? { label: '', reloads: reloadCount() > 0 || undefined } : undefined;
  }
  await pressStarter(control);
  await wait(ANSWER_MS);
  // That control may only have closed the message, and uncovered the one that deals.
  const next = RESTARTS.test(control.label) || dealtAgain() ? undefined : pick().control;
  if (next && RESTARTS.test(next.label)) await pressStarter(next);
  return { label: (next ?? control).label.slice(0, 40), reloads: reloadCount() > 0 || undefined };
}
