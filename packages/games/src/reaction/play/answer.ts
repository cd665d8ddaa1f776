import { controlFor } from '@benchpipe/page/hand/reach';
import { type Action, act } from '@benchpipe/page/log/log';
import { hasListener } from '@benchpipe/page/sight/listeners';
import { figuresIn } from '@benchpipe/page/sight/numbers';
import { watch } from '@benchpipe/page/sight/watch';
import { now, wait } from '@benchpipe/page/world/clock';
import { takeDialogs } from '@benchpipe/page/world/dialogs';
import { starters } from '../../core/play/starters.ts';
import { SIGNALS } from '../../core/words.ts';
import type { Round } from '../notes.ts';
import { differs, isGreenMark, sceneNow } from './scene.ts';
import type { Signal } from './signal.ts';

interface Figure {
  value: number;
  line: string;
}

/** A result may come after a flourish, or be counted up. */
const LONGEST_RESULT_MS = 2000;
const LONGEST_COUNT_MS = 5000;
const STAYS_MS = 50;
const NEAR_MS = 20;
/** So short that a game which times the release is as near as one that times the press. */
const KEY_TAP_MS = 8;

/** Presses `delayMs` after the signal: on what changed, else on a control, else a key. Then reads the result. */
export async function answer(signal: Signal, delayMs: number): Promise<Pick<Round, 'delayMs' | 'shown' | 'line'>> {
  await wait(Math.max(0, signal.atMs + delayMs - now()));
  const before = sceneNow();
  // A game may take a press and show nothing at once, so any of those made may be the one that it timed.
  const delays: number[] = [];
  takeDialogs();
  const dialogs: string[] = [];
  for (const action of waysToAnswer(signal)) {
    const turn = await act(action);
    if (turn) delays.push(Math.round(turn.atMs - signal.atMs));
    dialogs.push(...takeDialogs());
    const after = sceneNow();
    if (dialogs.length > 0 || differs(before, after) || after.lines.join() !== before.lines.join()) break;
  }

  const delayFor = (value = Number.NaN): number =>
    delays.toSorted((a, b) => Math.abs(value - a) - Math.abs(value - b))[0] ?? delayMs;
  const off = ({ value }: Figure): number => Math.abs(value - delayFor(value)) || (Number.isNaN(value) ? 1e9 : 0);
  const near = (figure: Figure): boolean => off(figure) <= NEAR_MS;
  const fresh = (): Figure[] => {
    dialogs.push(...takeDialogs());
    return figuresOf([...dialogs, ...sceneNow().lines.filter((line) => !before.lines.includes(line))]);
  };
  const found = (await readResult(fresh, near)).sort((a, b) => off(a) - off(b));
  // A stopwatch that the press stopped shows what it showed before.
  if (!found.some(near)) found.unshift(...figuresOf(sceneNow().lines).filter(near));
  return {
    delayMs: delayFor(found[0]?.value),
    shown: found.slice(0, 8).map(({ value }) => value),
    line: found[0]?.line.slice(0, 60),
  };
}

/** The figures that come at once, or else stay. A count on its way up to a wrong time passes through the right one. */
async function readResult(fresh: () => Figure[], near: (figure: Figure) => boolean): Promise<Figure[]> {
  const from = now();
  if (await watch(STAYS_MS, () => fresh().some(near))) return fresh();
  const stayed = new Map<number, Figure>();
  let [figures, counting] = [fresh(), false];
  while (![...stayed.values()].some(near) && now() - from < (counting ? LONGEST_COUNT_MS : LONGEST_RESULT_MS)) {
    const earlier = figures.map(({ value }) => value);
    await wait(STAYS_MS);
    figures = fresh();
    for (const figure of figures) if (earlier.includes(figure.value)) stayed.set(figure.value, figure);
    counting = figures.some(({ value }) => !earlier.includes(value));
  }
  return [...stayed.values()];
}

function figuresOf(lines: string[]): Figure[] {
  return lines.flatMap((line) => millisecondsIn(line).map((value) => ({ value, line })));
}

function* waysToAnswer({ marks }: Signal): Generator<Action> {
  for (const { element } of [...marks.filter(isGreenMark), ...marks].slice(0, 3))
    yield { action: 'press', control: controlFor(element) };
  if (['keydown', 'keyup', 'keypress'].some(hasListener))
    for (const value of [' ', 'Enter']) yield { action: 'key', value, holdMs: KEY_TAP_MS };
  for (const control of starters(new RegExp(`${SIGNALS.source}|stop`, 'iu')).slice(0, 4))
    yield { action: 'press', control };
}

/** `0.245 s` and `245 ms` are the same time. */
function millisecondsIn(line: string): number[] {
  return figuresIn(line).flatMap(({ value, otherValue, end }) => {
    const inSeconds = value < 100 && !Number.isInteger(value) && !/^ ?(?:ms|milli)/i.test(line.slice(end));
    return inSeconds ? [Math.round(value * 1000)] : [otherValue ?? value];
  });
}
