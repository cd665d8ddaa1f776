import { type Clock, withGlobal } from '@sinonjs/fake-timers';
import { setup, tell } from './link.ts';
import { define } from './patch.ts';
import { hasPendingWork, nextTask, pendingWorkDone, wallClock, wallTimeout } from './pending.ts';
import { guarded } from './thrown.ts';

export const FRAME_MS = 1000 / 60;
/** Browsers stretch nested timers to this, and it keeps a chain of zero delays from stopping the clock. */
const SHORTEST_NESTED_MS = 4;
const BEAT_EVERY_MS = 200;
/** Unhandled rejections are announced only in a real turn of the event loop. */
const LONGEST_UNYIELDING_MS = 20_000;
/** Enough for the `await` chains that a timer or a handler sets off. A longer chain goes on after the next timer. */
const MICROTASK_TURNS = 24;

/** A moment at which the page's code has just run, or at which the browser is about to get a turn. */
export type Pause = 'timer' | 'gesture' | 'yield';

/** What slows game time for a person who watches. */
export interface Pace {
  /** Game time stands still after each timer and each wait until this resolves. */
  hold(): Promise<void>;
  isRushing(): boolean;
}

let clock: Clock | undefined;
let wallStart = 0;
let inTimer = false;
let target = 0;
let lastBeat = { wall: 0, game: 0 };
let nextYieldAt = 0;
let pace: Pace | undefined;
const hooks: ((after: Pause) => void)[] = [];

export function installClock(): void {
  wallStart = wallClock();
  if (setup.realTime) return;
  const fake = withGlobal(window).createClock(setup.now);
  clock = fake;
  // A page may count its timers' ids down to clear them all. These start at 1, and leave out the player's own.
  const ids = new Map<number, unknown>();
  let lastId = 0;
  const timer =
    (start: 'setTimeout' | 'setInterval') =>
    (handler: TimerHandler, delay?: unknown, ...args: unknown[]) => {
      const least = inTimer || start === 'setInterval' ? SHORTEST_NESTED_MS : 0;
      // biome-ignore lint/security/noGlobalEval: a timer may be given code as a string
      const run = () => (typeof handler === 'function' ? handler.apply(window, args) : window.eval(String(handler)));
      const id = ++lastId;
      const fire = (): void => {
        if (start === 'setTimeout') ids.delete(id);
        run();
      };
      ids.set(id, fake[start](guarded(fire), Math.max(least, Number(delay) | 0)));
      return id;
    };
  const clear = (id: unknown): void => {
    if (ids.has(Number(id))) fake.clearTimeout(ids.get(Number(id)) as never);
    ids.delete(Number(id));
  };
  const idle = (callback: IdleRequestCallback): number =>
    timer('setTimeout')(callback, FRAME_MS, { didTimeout: false, timeRemaining: () => FRAME_MS });
  Object.assign(window, {
    Date: fake.Date,
    setTimeout: timer('setTimeout'),
    setInterval: timer('setInterval'),
    clearTimeout: clear,
    clearInterval: clear,
    requestIdleCallback: idle,
    cancelIdleCallback: clear,
    ...animationFrames(),
  });
  define(performance, 'now', now);
  define(performance, 'timeOrigin', setup.now);
  Object.defineProperty(Event.prototype, 'timeStamp', { get: now, configurable: true });
}

/** Game time since this load began, in milliseconds. */
export function now(): number {
  return clock ? clock.now - setup.now : wallClock() - wallStart;
}

/** Game time since the first load, as steps give it. */
export function gameMs(): number {
  return setup.sinceMs + Math.round(now());
}

/** Runs `action` after `ms` of game time. */
export function later(ms: number, action: () => void): void {
  (clock?.setTimeout ?? wallTimeout)(guarded(action), Math.max(0, Math.round(ms)));
}

/** Runs `action` as a task of its own. A chain of these lets the clock move on. */
export function soon(action: () => void): void {
  later(Number(inTimer), action);
}

/**
 * Lets `ms` of game time pass. Every timer that is due by then has run, so the page's state at a moment is the same
 * however the time before it was cut into waits.
 */
export async function wait(ms: number): Promise<void> {
  target = now() + Math.max(0, Math.round(ms));
  if (!clock) await new Promise<void>((resolve) => later(ms, resolve));
  for (let ran = true; clock && ran; ) {
    let arrived = false;
    ran = false;
    later(target - now(), () => (arrived = true));
    for (inTimer = true, clock.next(); !arrived; clock.next()) {
      ran = true;
      await catchUp('timer');
      beat();
      if (pace) await pace.hold();
    }
    inTimer = false;
  }
  beat();
  if (pace) await pace.hold();
}

export function paceBy(watcher: Pace): void {
  pace = watcher;
}

/** Runs what a gesture or a timer has set off. A real turn of the event loop lets the browser paint, which is slow, so it is taken only when the page needs one. */
export async function catchUp(after: Pause): Promise<void> {
  for (let turn = 0; turn < MICROTASK_TURNS; turn++) await undefined;
  for (const hook of hooks) hook(after);
  // The embedded engines send some events as tasks, and have nothing to paint.
  const isFree = after === 'gesture' && !setup.layout;
  if (!clock || isFree || hasPendingWork() || now() >= nextYieldAt) await settle();
}

/** True in an animation frame that another will paint over before the player next looks. */
export function frameIsUnseen(gapMs = 3 * FRAME_MS): boolean {
  return (!pace || pace.isRushing()) && inTimer && target - now() > gapMs;
}

/** Lets the browser finish what it has queued (storage, messages, rejections) while game time stands still. */
export async function settle(): Promise<void> {
  nextYieldAt = now() + Math.min(LONGEST_UNYIELDING_MS, Math.max(100, now()));
  do {
    for (const hook of hooks) hook('yield');
    await nextTask();
    await pendingWorkDone();
    // What the finished work has done to the page may have begun more.
    for (const hook of hooks) hook('timer');
  } while (hasPendingWork());
}

export function onPause(hook: (after: Pause) => void): void {
  hooks.push(hook);
}

function beat(): void {
  if (now() === lastBeat.game || wallClock() - lastBeat.wall < BEAT_EVERY_MS) return;
  lastBeat = { wall: wallClock(), game: now() };
  tell({ type: 'beat' });
}

/** Sixty frames a second, each one timer: games that count frames must run at their true speed. */
function animationFrames(): Pick<Window, 'requestAnimationFrame' | 'cancelAnimationFrame'> {
  const callbacks = new Map<number, FrameRequestCallback>();
  let lastId = 0;
  let scheduled = false;
  const frame = (): void => {
    scheduled = false;
    const due = lastId;
    for (const [id, callback] of callbacks) {
      if (id > due) break;
      callbacks.delete(id);
      guarded(() => callback(now()))();
    }
  };
  return {
    requestAnimationFrame(callback) {
      if (!scheduled) later((Math.floor((now() + 1) / FRAME_MS) + 1) * FRAME_MS - now(), frame);
      scheduled = true;
      callbacks.set(++lastId, callback);
      return lastId;
    },
    cancelAnimationFrame: (id) => void callbacks.delete(id),
  };
}
