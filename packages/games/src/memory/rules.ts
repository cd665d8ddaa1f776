// The rules of turning cards.
import { advisory, counterexample, type Finding, unseen, witness } from '../core/decide.ts';
import { counterOf } from './count.ts';
import { hasTwin, isPaired, pairName } from './moves.ts';
import type { Memory } from './played.ts';

const TOLERANCE_MS = 150;
const AT_ONCE_MS = 250;
/** A small deck comes out in the same order now and then, but not on this many more loads. */
export const FRESH_DEALS = 3;

export function startsFaceDown({ opening, expect, reloaded }: Memory): Finding {
  const { cards, faceUp, preview } = opening;
  if (faceUp > 0) return counterexample(`${faceUp} of ${cards} cards show their faces at the start`);
  if (expect?.cards !== undefined && cards !== expect.cards)
    return counterexample(`there are ${cards} cards, not ${expect.cards}`);
  if (preview && expect) return counterexample('the cards show their faces before they turn down');
  const last = reloaded.at(-1);
  if (last && reloaded.length >= FRESH_DEALS && reloaded.every(({ reshuffled }) => reshuffled === false))
    return counterexample(`the first deal is not shuffled: ${reloaded.length + 1} loads had the same order`, last.step);
  return witness(`${cards} cards, all face down${preview ? ' after a preview' : ''}`);
}

export function matchesStay({ moves, facesHidden, stuck, expect }: Memory): Finding {
  if (facesHidden) return counterexample('a turned card does not show its face');
  const lost = moves.find((move) => move.alike && (move.undone || (!isPaired(move) && hasTwin(move.faces[0], moves))));
  if (lost)
    return counterexample(
      `${pairName(lost)} turned back${lost.undone ? ' later' : ''}, though they are equal`,
      lost.step,
    );
  const pairs = moves.filter(isPaired);
  const found = pairs.some(({ alike }) => alike) || moves.some((move) => !isPaired(move)) ? pairs.length : 0;
  if (found === 0)
    return counterexample(
      stuck
        ? `no card would turn after ${moves.length} moves, so no pair was made`
        : `no pair stayed up in ${moves.length} moves`,
    );
  const cleared = pairs.find(({ outcome }) => outcome === 'cleared');
  if (cleared && expect)
    return counterexample(
      `cards ${cleared.cards.map((place) => place + 1).join(' and ')} did not stay on show once matched`,
    );
  return witness(
    `${found} ${found === 1 ? 'pair' : 'pairs'} ${cleared ? 'left the board' : 'stayed up'}`,
    pairs[0]?.step,
  );
}

export function mismatchFlipsBack({ moves, expect }: Memory): Finding {
  const back = moves.filter(
    ({ outcome, alike, faces }) => outcome.startsWith('back') && !(alike && hasTwin(faces[0], moves)),
  );
  const wrong = moves.filter(
    ({ alike, faces }) => !alike && (back.length === 0 || faces.every((face) => hasTwin(face, moves))),
  );
  const kept = wrong.find(({ outcome }) => !outcome.startsWith('back'));
  if (kept)
    return counterexample(
      kept.outcome === 'split' ? `only one of ${pairName(kept)} turned back` : `${pairName(kept)} did not turn back`,
      kept.step,
    );
  const [first] = back;
  if (!first)
    return moves.length > 0 ? unseen('no wrong pair came up') : counterexample('a second card would not turn');
  const wanted = expect?.flipBackMs;
  // The pause may be counted from the press, or from when the face has come into view.
  const isOff = ({ backMs = Number.POSITIVE_INFINITY, turnMs }: typeof first): boolean =>
    wanted !== undefined && [backMs, backMs - turnMs].every((ms) => Math.abs(ms - wanted) > TOLERANCE_MS);
  const told = (move: typeof first): string =>
    `${pairName(move)} turned back ${move.backMs === undefined ? 'at the next press' : `after ${move.backMs} ms`}`;
  const off = back.find(isOff);
  if (off) return counterexample(`${told(off)}, not after ${wanted} ms`, off.step);
  return first.backMs === undefined
    ? advisory(counterexample(`${told(first)}, and not by themselves`))
    : witness(told(first), first.step);
}

export function blocksThirdCard({ moves, thirdCard, expect }: Memory): Finding {
  if (!thirdCard)
    return moves.length > 0
      ? unseen('no wrong pair stayed up to try it on')
      : counterexample('a second card would not turn');
  if (thirdCard.turned === 'no') return witness('a third card did not turn while a wrong pair was showing');
  if (thirdCard.turned === 'too') return counterexample('a third card turned while a wrong pair was showing');
  return expect?.flipBackMs === undefined
    ? witness('a third card turns the wrong pair back first')
    : counterexample('a third card turned, and cut the pause short');
}

export function ignoresSameCard(memory: Memory): Finding {
  const { sameCard } = memory;
  if (!sameCard) return unseen('the game could not be started again to try it');
  const { downMs, before, after, move } = sameCard;
  const counter = counterOf(memory);
  if (counter?.counts === 'moves' && before[counter.key] !== after[counter.key])
    return counterexample('a second press on the same card counted as a move');
  if (sameCard.stillChosen) return counterexample('a second press on the same card turned it down, yet left it chosen');
  // Taking a card back is a rule that a game may have.
  if (downMs !== undefined && downMs < AT_ONCE_MS)
    return advisory(counterexample('a second press on the same card turned it down'));
  if (downMs !== undefined) return counterexample('a second press on the same card was taken for the second of a pair');
  const turnsBack = memory.moves.some(({ outcome }) => outcome === 'back');
  if (turnsBack && (!move || move.outcome === 'split' || (isPaired(move) && !move.alike)))
    return counterexample(
      move ? 'a card pressed twice was matched with itself' : 'no other card would turn after one was pressed twice',
    );
  return witness('a second press on the same card did nothing');
}
