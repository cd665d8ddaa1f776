// The rules of turning cards.
import type { MemoryTrace } from '@benchpipe/page';
import type { Check } from '@benchpipe/records';
import { advisory, fail, pass, unknown } from '../evidence.ts';
import { counterOf } from './count.ts';
import { hasTwin, isPaired, type Played, pairName } from './played.ts';

const TOLERANCE_MS = 150;
const AT_ONCE_MS = 250;

export function startsFaceDown({ opening }: MemoryTrace, { expect }: Played): Check {
  const id = 'starts-face-down';
  const { cards, faceUp, preview } = opening;
  if (faceUp > 0) return fail(id, `${faceUp} of ${cards} cards show their faces at the start`);
  if (expect?.cards !== undefined && cards !== expect.cards)
    return fail(id, `there are ${cards} cards, not ${expect.cards}`);
  if (preview && expect) return fail(id, 'the cards show their faces before they turn down');
  return pass(id, `${cards} cards, all face down${preview ? ' after a preview' : ''}`);
}

export function matchesStay({ moves, facesHidden, stuck }: MemoryTrace, { expect }: Played): Check {
  const id = 'matches-stay';
  if (facesHidden) return fail(id, 'a turned card does not show its face');
  const lost = moves.find((move) => move.alike && (move.undone || (!isPaired(move) && hasTwin(move.faces[0], moves))));
  if (lost) return fail(id, `${pairName(lost)} turned back${lost.undone ? ' later' : ''}, though they are equal`);
  const pairs = moves.filter(isPaired);
  const found = pairs.some(({ alike }) => alike) || moves.some((move) => !isPaired(move)) ? pairs.length : 0;
  if (found === 0)
    return fail(
      id,
      stuck
        ? `no card would turn after ${moves.length} moves, so no pair was made`
        : `no pair stayed up in ${moves.length} moves`,
    );
  const cleared = pairs.find(({ outcome }) => outcome === 'cleared');
  if (cleared && expect)
    return fail(id, `cards ${cleared.cards.map((place) => place + 1).join(' and ')} did not stay on show once matched`);
  return pass(id, `${found} ${found === 1 ? 'pair' : 'pairs'} ${cleared ? 'left the board' : 'stayed up'}`);
}

export function mismatchFlipsBack({ moves }: MemoryTrace, { expect }: Played): Check {
  const id = 'mismatch-flips-back';
  const back = moves.filter(
    ({ outcome, alike, faces }) => outcome.startsWith('back') && !(alike && hasTwin(faces[0], moves)),
  );
  const wrong = moves.filter(
    ({ alike, faces }) => !alike && (back.length === 0 || faces.every((face) => hasTwin(face, moves))),
  );
  const kept = wrong.find(({ outcome }) => !outcome.startsWith('back'));
  if (kept)
    return fail(
      id,
      kept.outcome === 'split' ? `only one of ${pairName(kept)} turned back` : `${pairName(kept)} did not turn back`,
    );
  const [first] = back;
  if (!first) return moves.length > 0 ? unknown(id, 'no wrong pair came up') : fail(id, 'a second card would not turn');
  const wanted = expect?.flipBackMs;
  // The pause may be counted from the press, or from when the face has come into view.
  const isOff = ({ backMs = Number.POSITIVE_INFINITY, turnMs }: typeof first): boolean =>
    wanted !== undefined && [backMs, backMs - turnMs].every((ms) => Math.abs(ms - wanted) > TOLERANCE_MS);
  const told = (move: typeof first): string =>
    `${pairName(move)} turned back ${move.backMs === undefined ? 'at the next press' : `after ${move.backMs} ms`}`;
  const off = back.find(isOff);
  if (off) return fail(id, `${told(off)}, not after ${wanted} ms`);
  return first.backMs === undefined
    ? advisory(fail(id, `${told(first)}, and not by themselves`))
    : pass(id, told(first));
}

export function blocksThirdCard({ moves }: MemoryTrace, { thirdCard, expect }: Played): Check {
  const id = 'blocks-third-card';
  if (!thirdCard)
    return moves.length > 0
      ? unknown(id, 'no wrong pair stayed up to try it on')
      : fail(id, 'a second card would not turn');
  if (thirdCard.turned === 'no') return pass(id, 'a third card did not turn while a wrong pair was showing');
  if (thirdCard.turned === 'too') return fail(id, 'a third card turned while a wrong pair was showing');
  return expect?.flipBackMs === undefined
    ? pass(id, 'a third card turns the wrong pair back first')
    : fail(id, 'a third card turned, and cut the pause short');
}

export function ignoresSameCard(trace: MemoryTrace, { sameCard }: Played): Check {
  const id = 'ignores-same-card';
  if (!sameCard) return unknown(id, 'the game could not be started again to try it');
  const { downMs, before, after, move } = sameCard;
  const counter = counterOf(trace);
  if (counter?.counts === 'moves' && before[counter.key] !== after[counter.key])
    return fail(id, 'a second press on the same card counted as a move');
  if (sameCard.stillChosen) return fail(id, 'a second press on the same card turned it down, yet left it chosen');
  // Taking a card back is a rule that a game may have.
  if (downMs !== undefined && downMs < AT_ONCE_MS)
    return advisory(fail(id, 'a second press on the same card turned it down'));
  if (downMs !== undefined) return fail(id, 'a second press on the same card was taken for the second of a pair');
  const turnsBack = trace.moves.some(({ outcome }) => outcome === 'back');
  if (turnsBack && (!move || move.outcome === 'split' || (isPaired(move) && !move.alike)))
    return fail(
      id,
      move ? 'a card pressed twice was matched with itself' : 'no other card would turn after one was pressed twice',
    );
  return pass(id, 'a second press on the same card did nothing');
}
