import type { Sightings } from '@benchpipe/engines';
import type { MemoryTrace, Opening } from '@benchpipe/page';
import type { Check } from '@benchpipe/records';
import {
  advisory,
  describeError,
  fail,
  failUnlessBlind,
  noErrors,
  pass,
  selfContained,
  startError,
  unknown,
} from '../evidence.ts';
import { countsMoves } from './count.ts';
import { newGameResets, newGameReshuffles, winsOnlyAtEnd } from './ending.ts';
import type { Played } from './played.ts';
import { blocksThirdCard, ignoresSameCard, matchesStay, mismatchFlipsBack, startsFaceDown } from './rules.ts';

const DARKEST_LIGHT = 0.4;
const USE_A_BROWSER = 'use --engine chromium';

const RULES: Record<string, (trace: MemoryTrace, played: Played) => Check> = {
  'starts-face-down': startsFaceDown,
  'matches-stay': matchesStay,
  'mismatch-flips-back': mismatchFlipsBack,
  'blocks-third-card': blocksThirdCard,
  'ignores-same-card': ignoresSameCard,
  'counts-moves': countsMoves,
  'wins-only-at-end': winsOnlyAtEnd,
  'new-game-resets': newGameResets,
  'new-game-reshuffles': newGameReshuffles,
};

/** Every check of a memory game. What a memory game need not have is advisory; a suite decides that for itself. */
export function memoryChecks(played: Played): Check[] {
  const { trace } = played;
  const seen = { ...played.seen, blind: [...played.seen.blind, ...doubts(played)] };
  const excused = (check: Check): Check =>
    check.status === 'fail' ? { ...check, ...failUnlessBlind(check.id, check.evidence, seen) } : check;
  const unplayed = (id: string): Check => fail(id, whyUnplayed(trace?.opening, seen));
  const rules = Object.entries(RULES).map(([id, rule]) => {
    const judged = trace && (trace.opening.playable || (id === 'starts-face-down' && trace.opening.cards > 0));
    const check = judged ? rule(trace, played) : unplayed(id);
    // What the page did not live to show is not something that it merely lacks.
    return excused(seen.stop && check.status !== 'pass' ? fail(id, `the page ${seen.stop.how}`) : check);
  });
  const extras = [
    trace ? darkTheme(trace) : excused(unplayed('dark-theme')),
    excused(trace?.opening.playable ? flipAnimates(trace) : unplayed('flip-animates')),
    trace ? noGlobals(trace) : excused(unplayed('no-globals')),
    selfContained(seen),
  ];
  return [advisory(opensWithoutBuild({ ...played, seen })), ...rules, ...extras.map(advisory), noErrors(played.seen)];
}

export function whyUnplayed(opening: Opening | undefined, seen: Sightings): string {
  const error = startError(seen);
  if (seen.stop) return `the page ${seen.stop.how}`;
  if (error) return `stopped on load: ${describeError(error)}`;
  if (!opening?.cards)
    return `no cards were dealt${seen.requests[0] ? `, and ${seen.requests.toSorted()[0]} did not load` : ''}`;
  if (opening.cover !== undefined)
    return `the cards are covered${opening.cover && ` by "${opening.cover.slice(0, 60)}"`}`;
  return 'a press on a card does not turn it';
}

/** Without layout, a face may be hidden or shown in a way that the player cannot work out. */
function doubts({ trace, layout, seen }: Played): string[] {
  if (layout || !trace?.opening.cards || startError(seen)) return [];
  const { playable, faceUp } = trace.opening;
  const unread =
    !playable || faceUp > 0 || trace.facesHidden || trace.moves.some(({ outcome }) => outcome === 'cleared');
  return unread ? [`shows or hides its cards in a way that needs layout to see; ${USE_A_BROWSER}`] : [];
}

function opensWithoutBuild({ trace, seen, fromDisk }: Played): Check {
  const id = 'opens-without-build';
  const opened = fromDisk ?? { opening: trace?.opening, seen };
  if (opened.opening?.playable) return pass(id, 'opened from disk, it deals cards that turn');
  const [refused] = opened.seen.requests.filter((url) => !seen.requests.includes(url)).toSorted();
  if (refused && !opened.opening?.cards) return fail(id, `opened from disk, a browser does not run ${refused}`);
  return failUnlessBlind(id, `opened from disk, ${whyUnplayed(opened.opening, opened.seen)}`, {
    ...opened.seen,
    blind: seen.blind,
  });
}

function darkTheme({ backdrop }: MemoryTrace): Check {
  if (!backdrop)
    return unknown(
      'dark-theme',
      `the background is a picture, or needs layout to see; look at the screenshot from --engine chromium`,
    );
  return (backdrop.brightness < DARKEST_LIGHT ? pass : fail)('dark-theme', `the background is ${backdrop.colour}`);
}

function flipAnimates({ animation }: MemoryTrace): Check {
  const id = 'flip-animates';
  if (animation === undefined)
    return unknown(id, `this engine runs no animation, and the styles leave it open; ${USE_A_BROWSER}`);
  return animation ? pass(id, `a card turns ${animation}`) : fail(id, 'a card changes at once, with no animation');
}

function noGlobals({ globals }: MemoryTrace): Check {
  if (globals.length === 0) return pass('no-globals', 'nothing was added to window');
  return fail(
    'no-globals',
    `added ${globals.slice(0, 3).join(', ')}${globals.length > 3 ? ` and ${globals.length - 3} more` : ''} to window`,
  );
}
