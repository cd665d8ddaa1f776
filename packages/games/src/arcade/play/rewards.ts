// Things that games reward. They matter only where the score then stays as it was.
import { note } from '@benchpipe/page/log/log';
import { areaOf, heightOf, holds, widthOf } from '@benchpipe/page/sight/box';
import type { Thing } from '@benchpipe/page/sight/scene';
import { now } from '@benchpipe/page/world/clock';
import { byKind, overlap, placeOf, without } from '../geometry.ts';
import type { ArcadeNotes } from '../notes.ts';
import type { Game } from './game.ts';

const MOST_NOTED = 8;
/** One hit is seen in several looks. */
const APART_MS = 400;
const FEWEST_BRICKS = 5;
const SMALLEST_PX = 8;
/** A brick has stood for this long before, and stays away for as long. */
const STANDING_MS = 500;
/** Tiles that began at 2 or 4 have been merged a few times by then. */
const GROWN = 8;

const noted = new WeakMap<Game, { count: number; atMs: number }>();

/** `isTelling` says that it can hardly be anything but a reward. */
export function noteReward(game: Game, what: string, { isTelling = false } = {}): void {
  const { count = 0, atMs = -APART_MS } = noted.get(game) ?? {};
  if (game.hasScored || game.over || count >= MOST_NOTED || now() - atMs < APART_MS) return;
  noted.set(game, { count: count + 1, atMs: now() });
  note({ reward: { what, isTelling } } satisfies Partial<ArcadeNotes>);
}

/** Gives what is to be called after each look. */
export function rewardWatcher(): (game: Game) => void {
  const watchers = [bricks(), hits, tiles()];
  return (game) => {
    if (!game.hasScored) for (const watch of watchers) watch(game);
  };
}

/** One of many alike that stood there from the start is gone, and the others are not. */
function bricks(): (game: Game) => void {
  let standing: Thing[] | undefined;
  let isSifted = false;
  const goneAtMs = new Map<Thing, number>();
  return (game) => {
    const { things, field, controls } = game;
    if (controls.isStill || controls.keepsHeading) return;
    const isBrick = (one: Thing): boolean =>
      !one.isFaint && holds(field, one) && heightOf(one) >= SMALLEST_PX && widthOf(one) > 1.3 * heightOf(one);
    standing ??= [...byKind(things.filter(isBrick)).values()].filter(({ length }) => length >= FEWEST_BRICKS).flat();
    if (standing.length === 0 || now() - game.beganAtMs < STANDING_MS) return;
    const places = new Set(things.filter(({ isFaint }) => !isFaint).map(placeOf));
    const gone = standing.filter((one) => !places.has(placeOf(one)));
    if (!isSifted) standing = standing.filter((one) => !gone.includes(one));
    isSifted = true;
    for (const one of standing) if (!gone.includes(one)) goneAtMs.set(one, now());
    const lost = gone.find((one) => now() - (goneAtMs.get(one) ?? now()) > STANDING_MS);
    if (!lost || gone.length > standing.length / 2) return;
    standing = standing.filter((one) => one !== lost);
    noteReward(game, 'a brick vanished', { isTelling: true });
  };
}

function hits(game: Game): void {
  const { things, earlier, avatar, controls } = game;
  const shots = things.filter(({ kind }) => controls.shots.includes(kind));
  if (!avatar || shots.length === 0) return;
  const unit = areaOf(controls.avatar?.whole ?? avatar);
  const isTarget = (one: Thing): boolean =>
    !one.isFaint && !shots.includes(one) && !overlap(one, avatar) && areaOf(one) > unit / 4 && areaOf(one) < unit * 4;
  const isHit = (one: Thing): boolean => shots.some((shot) => holds(one, shot) && !overlap(shot, avatar));
  if (without(things, earlier).filter(isTarget).some(isHit)) noteReward(game, 'a shot hit something');
  // A shot that works is gone before it is seen to touch.
  const isInLine = (one: Thing): boolean =>
    earlier.some((shot) => controls.shots.includes(shot.kind) && overlap(shot, { ...one, bottom: one.bottom + 70 }));
  const isGone = (one: Thing): boolean => !things.some((other) => other.kind === one.kind && overlap(other, one));
  if (earlier.filter(isTarget).some((one) => isInLine(one) && isGone(one)))
    noteReward(game, 'something that was shot at vanished');
}

/** On a board of numbers, a larger one than any before. */
function tiles(): (game: Game) => void {
  let [first, most] = [0, 0];
  return (game) => {
    const { things, controls } = game;
    if (!controls.avatar?.isNumbered) return;
    const size = widthOf(controls.avatar.box);
    const isTile = (one: Thing): boolean => Math.abs(widthOf(one) - size) < 4 && Math.abs(heightOf(one) - size) < 4;
    const numbers = things.filter((one) => one.text && things.some((tile) => isTile(tile) && holds(tile, one)));
    const largest = Math.max(0, ...numbers.map(({ text }) => Number(text) || 0));
    first ||= largest;
    if (largest > most && first > 0 && largest >= first * GROWN)
      noteReward(game, `tiles were merged into ${largest}`, { isTelling: true });
    most = Math.max(most, largest);
  };
}
