import { revealHoverControls } from '../hand/hover.ts';
import { roots } from '../sight/changes.ts';
import { hasListener } from '../sight/listeners.ts';
import { now, wait } from '../world/clock.ts';
import { blind, tell } from '../world/link.ts';
import { accountOf, purchasesOf } from './account.ts';
import { Holds } from './holds.ts';
import { learningRounds, restlessRounds } from './rounds.ts';
import { Session } from './session.ts';
import { Stories } from './stories.ts';
import type { IdleOrders, IdleTrace } from './trace.ts';

/** Time for a page to load its save and show its real starting balance. */
const OPENING_MS = 600;
const REVIEW_EVERY_MS = 1000;
/** Not a multiple of any usual tick, so that the holds do not fall in step with one. */
const HOLD_EVERY_MS = 2730;
const HOVER_EVERY_MS = 3000;
const DRAFT_EVERY_MS = 10_000;

/** Plays an idle game for the ordered time, then leaves it alone for the quiet seconds. */
export async function playIdle(orders: IdleOrders): Promise<IdleTrace> {
  await wait(OPENING_MS);
  const session = new Session(orders);
  const stories = new Stories(session);
  const holds = new Holds();
  const round = (orders.style === 'restless' ? restlessRounds : learningRounds)(session);
  const traceSoFar = (): IdleTrace => ({
    playedMs: Math.round(Math.min(now(), orders.playMs)),
    balance: session.balance && accountOf(session.balance, orders.playMs),
    purchases: session.balance ? purchasesOf(session.balance, session.ledger) : [],
    ...stories.tell(),
    presses: session.ledger.acts.length,
    lastWorkMs: session.lastWorkMs,
    holds: holds.worst(),
    wipedBy: session.wipedBy,
  });
  const chores = [
    every(REVIEW_EVERY_MS, () => {
      session.review();
      stories.note();
    }),
    // Menus that stay open may cover other things, so the first try does without.
    every(HOVER_EVERY_MS, () => (orders.style === 'steady' ? undefined : revealHoverControls())),
    every(HOLD_EVERY_MS, () => holds.sample(session)),
    every(DRAFT_EVERY_MS, () => tell({ type: 'draft', trace: traceSoFar() })),
  ];

  session.observe();
  while (!session.over) {
    for (const chore of chores) await chore();
    await round();
  }
  if (session.wipedBy) return traceSoFar();

  session.review(true);
  noteWhatWasBeyondUs(session);
  const covered = stories.cover();
  const idleFrom = now();
  while (now() < idleFrom + orders.quietMs) {
    await wait(Math.min(1000, idleFrom + orders.quietMs - now()));
    session.observe();
  }
  return { ...traceSoFar(), covered };
}

function every(ms: number, chore: () => Promise<void> | void): () => Promise<void> | void {
  let dueAt = 0;
  return () => {
    if (now() < dueAt) return;
    dueAt = now() + ms;
    return chore();
  };
}

/** Ways of playing that the player does not have. They matter only if the game then seems to fail. */
function noteWhatWasBeyondUs({ lastWorkMs, balance, view, orders }: Session): void {
  const gotNowhere = (lastWorkMs ?? 0) < 10_000 && !balance?.series.moves.length;
  const has = (selector: string): boolean => roots().some((root) => root.querySelector(selector));
  if (has('[draggable=true]')) blind('is played by dragging, which the player does not do');
  if (has('iframe[srcdoc]')) blind('keeps its game in a frame, which the player does not enter');
  if (gotNowhere && view.controls.length < 3 && hasListener('keydown'))
    blind('is played with the keyboard, which the player does not use');
  if (!balance && orders.coins) blind(`shows no number in what --coins ${orders.coins} selects`);
  if (!balance && view.controls.some(({ spot }) => spot))
    blind('draws its numbers as pictures, which the player cannot read');
}
