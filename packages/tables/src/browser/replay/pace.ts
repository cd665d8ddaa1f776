// Holds game time to the speed that the reader has asked for.
import { now, paceBy, settle } from '@benchpipe/page/world/clock';
import { isHandedOver } from '@benchpipe/page/world/handover';
import { leave } from '@benchpipe/page/world/leaving';
import { wallClock } from '@benchpipe/page/world/pending';
import { onOrder, tell } from '../frame/link.ts';
import type { Orders } from '../messages.ts';

/** However far behind it is, the browser gets a turn this often, to paint and to hear new orders. */
const LONGEST_BUSY_MS = { shown: 30, rushing: 300 };
/** Real time that a slow machine or a hidden tab has lost is not made up for beyond this. */
const MOST_LAG_MS = 100;

const nextFrame = window.requestAnimationFrame.bind(window);

let orders: Orders = { speed: 1, rushTo: -1, until: -1, isTakenOver: false };
let index = 0;
let wake = (): void => {};
/** A moment at which real time and game time were in step. */
let anchor = { wall: 0, game: 0 };
let yieldedAt = 0;

export function installPace(letReaderIn: () => void): void {
  onOrder('orders', (given) => {
    orders = given;
    anchor = { wall: wallClock(), game: now() };
    if (orders.isTakenOver && !isHandedOver) letReaderIn();
    wake();
  });
  onOrder('leave', async () => tell({ type: 'left', ms: await leave() }));
  paceBy({ hold: holdBack, isRushing });
}

/** Resolves when the replay may go on to this step. */
export async function goOnTo(step: number): Promise<void> {
  index = step;
  await holdBack();
}

/** Says that the replay has stopped, and resolves at the next orders. */
export function standStill(isOver: boolean): Promise<void> {
  tell({ type: 'still', isOver });
  return new Promise((resolve) => {
    wake = resolve;
  });
}

export function isRushing(): boolean {
  return index <= orders.rushTo && !isHandedOver;
}

async function holdBack(): Promise<void> {
  for (;;) {
    const earlyMs = (now() - anchor.game) / (isHandedOver ? 1 : orders.speed) - (wallClock() - anchor.wall);
    if (isRushing() || earlyMs < -MOST_LAG_MS) anchor = { wall: wallClock(), game: now() };
    const isStopped = index > orders.until && !isHandedOver;
    const isEarly = !isRushing() && earlyMs > 0;
    if (!isStopped && !isEarly && wallClock() - yieldedAt < LONGEST_BUSY_MS[isRushing() ? 'rushing' : 'shown']) return;
    const obeyed = orders;
    // An animation that the browser painted before it was taken over would run on the wall clock.
    await settle();
    if (isStopped && orders === obeyed) await standStill(false);
    else if (isEarly) await new Promise(nextFrame);
    yieldedAt = wallClock();
  }
}
