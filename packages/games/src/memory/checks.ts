import type { Sightings } from '@benchpipe/engines';
import { advisory, counterexample, type Finding, noWitness, ownError, unseen, witness } from '../core/decide.ts';
import type { Played, Setting } from '../core/kind.ts';
import { describeError, looksRight, noErrors, selfContained, startError } from '../core/shared-checks.ts';
import { countsMoves } from './count.ts';
import { newGameResets, newGameReshuffles, winsOnlyAtEnd } from './ending.ts';
import { asWorded, nothingExtra } from './letter.ts';
import type { Opening } from './notes.ts';
import { type Memory, memoryIn, notes } from './played.ts';
import { blocksThirdCard, ignoresSameCard, matchesStay, mismatchFlipsBack, startsFaceDown } from './rules.ts';

const DARKEST_LIGHT = 0.4;
const USE_A_BROWSER = 'use --engine chromium';

/** What a memory game need not have is advisory; a suite decides that for itself. */
export function memoryFindings(plays: Played[], setting: Setting): Record<string, Finding> {
  const [play, disk] = plays as [Played, Played?];
  const { seen, steps } = play;
  const memory = memoryIn(steps, setting.suite?.player === 'memory' ? setting.suite.expect : undefined);
  const unplayed = noWitness(whyUnplayed(memory?.opening, seen));
  const doubted = (found: Finding): Finding =>
    found.is === 'witness' || setting.layout || !needsLayout(memory, seen)
      ? found
      : {
          ...found,
          ...unseen(`the page shows or hides its cards in a way that needs layout to see; ${USE_A_BROWSER}`),
        };
  /** `moment` stands for a rule that names no step of its own. */
  const rule = (
    find: (memory: Memory) => Finding,
    moment = memory?.moves.at(-1)?.step,
    canBeTried = memory?.opening.playable,
  ): Finding => {
    const found = memory && canBeTried ? find(memory) : unplayed;
    // What the page did not live to show is not something that it merely lacks.
    return doubted(seen.stop && found.is !== 'witness' ? unplayed : { ...found, step: found.step ?? moment });
  };
  const always = (find: (memory: Memory) => Finding): Finding =>
    memory ? { ...find(memory), step: memory.step } : unplayed;
  return {
    'opens-without-build': advisory(doubted(opensWithoutBuild(play, disk))),
    'starts-face-down': rule(startsFaceDown, memory?.step, Boolean(memory?.opening.cards)),
    'matches-stay': rule(matchesStay),
    'mismatch-flips-back': rule(mismatchFlipsBack),
    'blocks-third-card': rule(blocksThirdCard, memory?.thirdCard?.step),
    'ignores-same-card': rule(ignoresSameCard, memory?.sameCard?.step),
    'counts-moves': rule(countsMoves),
    'wins-only-at-end': rule(winsOnlyAtEnd),
    'new-game-resets': rule(newGameResets, memory?.restart?.step),
    'new-game-reshuffles': rule(newGameReshuffles, memory?.restart?.step),
    'dark-theme': advisory(always((found) => darkTheme(found, seen))),
    'flip-animates': advisory(rule(flipAnimates, memory?.step)),
    'no-globals': advisory(always(noGlobals)),
    'self-contained': advisory(selfContained([play])),
    'no-errors': noErrors([play]),
    ...(memory?.expect || (!memory && setting.suite?.expect)
      ? {
          'as-worded': advisory(rule(asWorded)),
          'nothing-extra': advisory(rule(() => nothingExtra(steps, setting.layout))),
        }
      : {}),
    'looks-right': looksRight([play], setting),
  };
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
function needsLayout(memory: Memory | undefined, seen: Sightings): boolean {
  if (!memory?.opening.cards || startError(seen)) return false;
  const { opening, facesHidden, moves } = memory;
  return (
    !opening.playable ||
    opening.faceUp > 0 ||
    facesHidden === true ||
    moves.some(({ outcome }) => outcome === 'cleared')
  );
}

/** `disk` is the page opened from disk, where that differs from serving it. */
function opensWithoutBuild(served: Played, disk?: Played): Finding {
  const { seen, steps } = disk ?? served;
  const opening = disk ? notes(steps, 'fromDisk')[0] : memoryIn(steps)?.opening;
  const step = disk ? steps.at(-1) : memoryIn(steps)?.step;
  if (opening?.playable) return witness('opened from disk, it deals cards that turn', step);
  const [refused] = seen.requests.filter((url) => !served.seen.requests.includes(url)).toSorted();
  if (refused && !opening?.cards) return ownError(`opened from disk, a browser does not run ${refused}`, step);
  return (disk && seen.stop?.why === 'slow' ? unseen : disk ? counterexample : noWitness)(
    `opened from disk, ${whyUnplayed(opening, seen)}`,
  );
}

function darkTheme({ backdrop }: Memory, { libraries }: Played['seen']): Finding {
  const lacks = libraries?.script ?? libraries?.style;
  if (lacks) return unseen(`the page ${lacks}`);
  if (!backdrop)
    return unseen('the background is a picture, or needs layout to see; look at the screenshot from --engine chromium');
  return (backdrop.brightness < DARKEST_LIGHT ? witness : ownError)(`the background is ${backdrop.colour}`);
}

function flipAnimates({ animation }: Memory): Finding {
  if (animation === undefined)
    return unseen(`this engine runs no animation, and the styles leave it open; ${USE_A_BROWSER}`);
  return animation ? witness(`a card turns ${animation}`) : counterexample('a card changes at once, with no animation');
}

function noGlobals({ globals }: Memory): Finding {
  if (globals.length === 0) return witness('nothing was added to window');
  return ownError(
    `added ${globals.slice(0, 3).join(', ')}${globals.length > 3 ? ` and ${globals.length - 3} more` : ''} to window`,
  );
}
