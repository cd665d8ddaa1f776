// For something that keeps its heading: turn it towards a thing that lies still.
import { areaOf, holds, widthOf } from '@benchpipe/page/sight/box';
import type { Thing } from '@benchpipe/page/sight/scene';
import type { Point } from '@benchpipe/page/sight/view';
import { byKind, distance, middleOf, nearest, overlap } from '../../geometry.ts';
import type { Game } from '../game.ts';
import { noteReward } from '../rewards.ts';
import { GLANCE_MS, type Tactic } from './tactic.ts';

/** In the order of the pad. */
const WAYS: Point[] = [
  { x: -1, y: 0 },
  { x: 1, y: 0 },
  { x: 0, y: -1 },
  { x: 0, y: 1 },
];
const MOST_OF_A_KIND = 5;
const LAGS = 3;

export const chase: Tactic = (game, variant) => {
  const trail: Thing[] = [];
  let goal: Thing | undefined;
  // Some games draw the piece where it was a move or two ago, so those moves are allowed for.
  const lag = variant % LAGS;
  const asked: Point[] = [];
  return steering(game, (head, seenHeading, step) => {
    const unseen = Array.from({ length: lag }, (_, at) => asked[at] ?? seenHeading);
    const heading = unseen[0] ?? seenHeading;
    trail.unshift(head);
    const prizes = prizesOn(game, trail.slice(0, 8));
    // A piece that glides is drawn a move behind, so what it eats is gone before it is seen to arrive.
    const isThere = prizes.some((one) => goal && overlap(one, goal));
    if (goal && distance(head, goal) < step * (isThere ? 0.6 : 1.6)) {
      noteReward(game, 'the piece reached what lay on the field', { isTelling: prizes.length <= 1 });
      goal = undefined;
    }
    goal =
      (goal && prizes.find((one) => overlap(one, goal as Thing))) || prizes[Math.floor(variant / LAGS) % prizes.length];
    const [from, to] = [middleOf(head), middleOf(goal ?? game.field)];
    for (const { x, y } of unseen) Object.assign(from, { x: from.x + x * step, y: from.y + y * step });
    const costOf = (way: Point): number => {
      const next = { x: from.x + way.x * step, y: from.y + way.y * step };
      const cell = { left: next.x, right: next.x, top: next.y, bottom: next.y };
      const isReverse = way.x === -heading.x && way.y === -heading.y;
      const isBlocked =
        !holds(game.field, cell) || game.things.some((one) => isBody(one, trail, step) && holds(one, cell));
      const left = Math.round(Math.abs(to.x - next.x) / step) + Math.round(Math.abs(to.y - next.y) / step);
      return (isReverse ? 1e6 : 0) + (isBlocked ? 1e3 : 0) + left + (way === heading ? 0 : 0.5);
    };
    asked.unshift(WAYS.toSorted((a, b) => costOf(a) - costOf(b))[0] as Point);
    return asked[0] as Point;
  });
};

/** Turns at every move, which runs anything long into itself. */
export const circle: Tactic = (game) =>
  steering(game, (_, { x, y }) => WAYS.find((way) => way.x === -y && way.y === x) as Point);

/** Asks `choose` for a way after each move. */
function steering(game: Game, choose: (head: Thing, heading: Point, step: number) => Point): () => Promise<void> {
  let last = game.avatar;
  let stillFor = 0;
  return async () => {
    const { avatar: head, controls } = game;
    const moved = head && last && distance(head, last) > 0.5 ? last : undefined;
    last = head;
    stillFor = moved ? 0 : stillFor + 1;
    if (!head || !controls.pad || !moved) {
      // It may be waiting for a first key.
      return stillFor % 20 === 19 && controls.pad ? game.give(controls.pad[2]) : game.pass(GLANCE_MS);
    }
    const [from, to] = [middleOf(moved), middleOf(head)];
    const [x, y] = [to.x - from.x, to.y - from.y];
    const hasWrapped = Math.max(Math.abs(x), Math.abs(y)) > widthOf(game.field) / 3;
    const way = Math.abs(x) > Math.abs(y) ? Number(x > 0 !== hasWrapped) : 2 + Number(y > 0 !== hasWrapped);
    const heading = WAYS[way] as Point;
    const step = Math.max(widthOf(controls.avatar?.box ?? head), hasWrapped ? 0 : Math.min(Math.hypot(x, y), 40));
    const wanted = choose(head, heading, step);
    await (wanted === heading ? game.pass(GLANCE_MS) : game.give(controls.pad[WAYS.indexOf(wanted)] ?? 'rest'));
  };
}

function isBody(thing: Thing, trail: Thing[], step: number): boolean {
  const isSized = widthOf(thing) < 1.3 * step && !thing.isFaint;
  return (
    isSized && trail.length > 3 && trail.slice(2, 12).some((one) => holds(one, thing) && one.colour === thing.colour)
  );
}

/** Things of about the piece's size and of a rare look, away from where it has just been. One for each place. */
function prizesOn({ things, earlier, field, avatar }: Game, trail: Thing[]): Thing[] {
  const unit = Math.max(200, areaOf(avatar ?? field));
  const kinds = byKind(things);
  const bodies = new Set(
    things.filter((one) => trail.slice(1).some((place) => holds(place, one))).map(({ kind }) => kind),
  );
  const isStill = (one: Thing): boolean => {
    const before = nearest(
      earlier.filter(({ colour }) => colour === one.colour),
      one,
    );
    return before !== undefined && distance(before, one) < 3;
  };
  const found = things
    .filter((one) => !one.isFaint && holds(field, one) && areaOf(one) > unit / 8 && areaOf(one) < unit * 3)
    .filter(
      ({ kind, text }) =>
        (kinds.get(kind)?.length ?? 0) <= MOST_OF_A_KIND && !bodies.has(kind) && !/\d/.test(text ?? ''),
    )
    .filter((one) => one.kind !== avatar?.kind && isStill(one));
  const reach = 1.5 * Math.sqrt(unit);
  const chain = new Set<Thing>(trail.slice(0, 1));
  // What touches the piece, or touches what does, and has its build, is its body.
  for (const link of chain)
    for (const one of found)
      if (distance(one, link) < reach && trail.length < 8 && widthOf(one) <= widthOf(link) + 1 && isBehind(one, trail))
        chain.add(one);
  const loose = found.filter((one) => !chain.has(one)).sort((a, b) => areaOf(b) - areaOf(a));
  return loose.filter((one, at) => loose.findIndex((other) => overlap(one, other)) === at);
}

/** On the side from which the piece has come. */
function isBehind(thing: Thing, [head, ...rest]: Thing[]): boolean {
  const tail = rest.at(-1);
  return !head || !tail || distance(thing, tail) < distance(thing, head);
}
