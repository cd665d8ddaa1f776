import { beforeSending, note, noteMostControls, observe, stepNow } from '@benchpipe/page/log/log';
import { allSeries, shown } from '@benchpipe/page/log/series';
import { setPainting } from '@benchpipe/page/sight/canvas';
import type { Control } from '@benchpipe/page/sight/view';
import { now, wait } from '@benchpipe/page/world/clock';
import { blind, unread } from '@benchpipe/page/world/link';
import { noteUnreadFrames } from '../../core/play/frames.ts';
import { fillEmptyFields } from '../../core/play/starters.ts';
import { type IdleNotes, type IdleOrders, PLAY_MS, QUIET_MS } from '../notes.ts';
import { writeAccount } from './account.ts';
import { type Fact, factsOf } from './facts.ts';
import { Holds } from './holds.ts';
import { Player } from './player.ts';
import { compare, takesPlay, tellProgress } from './progress.ts';
import { type BalanceMark, findBalanceAgain } from './reload.ts';
import { learnerRounds, searchRounds } from './rounds.ts';
import { Shop } from './shop.ts';

/** Time for a page to load its save and show its real starting balance. */
const OPENING_MS = 600;
const SECOND_MS = 1000;
/** Not a multiple of any usual tick, so that the holds do not fall in step with one. */
const HOLD_EVERY_MS = 2730;
/** A play that saves up stops at this many times what it began with, and this much more. */
const RICHER = { times: 1.5, more: 3 };
/** Long enough after the reload to plant and harvest once. */
const PLAY_ON_MS = 10_000;
const SOWING_MS = 5000;

const INCOME_MS = 3000;
/** Long enough for what was planted to ripen, and for a slow helper to pick it. */
const PICKING_MS = 30_000;

/** What the next load needs to know. */
export interface Handover {
  mark?: BalanceMark;
  facts: Fact[];
}

/** Plays an idle game for its 95 seconds, then leaves it alone for the quiet ones. */
export async function playIdle(orders: IdleOrders): Promise<Handover | undefined> {
  setPainting(false);
  await wait(OPENING_MS);
  const player = new Player(orders, PLAY_MS);
  const [shop, holds] = [new Shop(player), new Holds()];
  beforeSending(() => writeAccount(player));
  const opening = await playOn(player, [
    every(SECOND_MS, () => shop.note()),
    every(HOLD_EVERY_MS, () => holds.sample(player)),
  ]);
  player.review({ isLast: true });
  if (player.isWiped) return undefined;

  noteWhatWasUnread(player);
  noteMostControls();
  const end: IdleNotes['end'] = { ...shop.report(), worked: player.lastWorkMs !== undefined, holds: holds.worst() };
  note({ end, search: player.search.report(orders.style === 'search') });
  while (now() < PLAY_MS + QUIET_MS) {
    setPainting(PLAY_MS + QUIET_MS - now() <= SECOND_MS);
    await wait(Math.min(SECOND_MS, PLAY_MS + QUIET_MS - now()));
    player.look();
  }
  const { key, caption } = player.balance?.series.reading ?? {};
  return {
    mark: key === undefined ? undefined : { key, caption: caption ?? '', coins: orders.coins },
    facts: factsOf(player, opening),
  };
}

export async function readAfterReload({ mark, enough }: { mark?: BalanceMark; enough: number }): Promise<void> {
  setPainting(false);
  const found = await findBalanceAgain(mark, enough);
  const value = found?.value;
  beforeSending(() => allSeries.filter(({ reading }) => reading.key === found?.key));
  note({ reloaded: { value: value === undefined ? null : shown(value) } } satisfies Partial<IdleNotes>, stepNow());
}

/** Plays on for a little after the reload, buying nothing, to see what is left of what was bought and planted. */
export async function findProgress({ orders, facts }: { orders: IdleOrders; facts: Fact[] }): Promise<void> {
  const before = observe();
  const waitedFrom = now();
  if (facts.some(({ of }) => of === 'income')) await wait(INCOME_MS).then(() => observe());
  const earnsAlone = allSeries.some(
    ({ reading, moves }) => reading.amount && moves.some(({ atMs }) => atMs > waitedFrom),
  );
  const open = facts.filter((fact) => takesPlay(fact, before));
  const ripeningMs = Math.max(0, ...facts.map(({ improvement: one }) => (one ? one.first.toMs - one.first.fromMs : 0)));
  // What was left growing must ripen first, and then what is planted in its place.
  const playMs = open.length > 0 ? Math.max(PLAY_ON_MS, 2 * ripeningMs + SOWING_MS) : 0;
  const player = new Player({ ...orders, buys: 'nothing' }, now() + playMs);
  const isAllKept = (seen: Map<string, Control>): boolean => {
    const { lost, kept } = compare(facts, before, player, seen, earnsAlone);
    return lost.length === 0 && open.every((fact) => kept.includes(fact));
  };
  const seen = await playOn(player, [], isAllKept);
  if (facts.some(({ of }) => of === 'picker') && !isAllKept(seen)) await wait(PICKING_MS).then(() => observe());
  note({ progress: tellProgress(compare(facts, before, player, seen, earnsAlone)) } satisfies Partial<IdleNotes>);
}

/** Gives each control as it was first seen. With `isEnough`, it plays until that holds, however rich it gets. */
async function playOn(
  player: Player,
  chores: (() => unknown)[],
  isEnough?: (first: Map<string, Control>) => boolean,
): Promise<Map<string, Control>> {
  const first = new Map<string, Control>();
  const stopsWhenRicher = !isEnough && player.orders.buys === 'nothing';
  const round = (player.orders.style === 'search' ? searchRounds : learnerRounds)(player);
  const review = every(SECOND_MS, () => player.review());
  const isRicher = (): boolean => {
    const { value = 0, first: start = 0, moves = [] } = player.balance?.series ?? {};
    return (
      player.budget.hasEarned &&
      value > Math.max(start, moves[0]?.turn ? 0 : (moves[0]?.to ?? 0)) * RICHER.times + RICHER.more
    );
  };
  do {
    for (const control of player.view.controls) if (!first.has(control.key)) first.set(control.key, control);
    for (const chore of [review, ...chores]) await chore();
    if (player.lastWorkMs === undefined) await fillEmptyFields();
    await (stopsWhenRicher && isRicher() ? player.pass(SECOND_MS) : round());
  } while (!player.isOver && !isEnough?.(first));
  return first;
}

function every(ms: number, chore: () => unknown): () => unknown {
  let dueAt = 0;
  return () => {
    if (now() < dueAt) return undefined;
    dueAt = now() + ms;
    return chore();
  };
}

function noteWhatWasUnread({ balance, view, orders }: Player): void {
  noteUnreadFrames();
  if (!balance && orders.coins) blind(`shows no number in what --coins ${orders.coins} selects`);
  if (!balance && view.controls.some(({ spot }) => spot))
    unread('draws its numbers as pictures, which the player cannot read');
}
