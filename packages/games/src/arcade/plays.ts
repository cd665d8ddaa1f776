// Which plays an arcade game gets: the probes, then a search for one that scores, is lost and is begun again.
import type { Step } from '@benchpipe/records';
import type { Played, Stage } from '../core/kind.ts';
import { isCell } from './geometry.ts';
import { lifeOf, notes, telltales } from './history.ts';
import type { Controls, PlayOrders, TacticName } from './notes.ts';
import { findControls } from './probes.ts';
import { SPACE } from './round.ts';

const TRIES = { first: 4, others: 2, beforeBlame: 3, branches: 6 };
/** How long before its end a play is taken up again. */
const REWINDS_MS = [700, 1400, 2400];
/** The picture is taken at most this far into a play, and at least this long before its end. */
const PICTURE_MS = { latest: 8000, beforeEnd: 600 };

export async function playArcadeGame(stage: Stage): Promise<Played[]> {
  if (!stage.layout) return [await stage.play('scored', (tab) => tab.run('playSmoke'))];
  const probes: Played[] = [];
  const controls = await findControls(stage, probes);
  if (!controls) return probes;
  const games: (Played & { orders: PlayOrders })[] = [];
  const add = async (orders: PlayOrders): Promise<void> => {
    const played = await stage.play(
      orders.tactic ?? 'losing',
      async (tab) => {
        const last = await tab.run('playArcade', orders);
        if (!last) return;
        await tab.reload();
        await tab.run('restartAfterReload', { controls, last });
      },
      { isAction: true },
    );
    games.push({ ...played, orders });
  };
  const has = (name: 'rose' | 'over' | 'outrun'): boolean => games.some(({ steps }) => notes(steps, name).length > 0);
  const isStopped = (): boolean => games.some(({ seen }) => seen.stop);
  const isSettled = (): boolean =>
    has('rose') || has('outrun') || isStopped() || (games.length >= TRIES.beforeBlame && telltales(games).length > 0);

  for (const orders of firstTries(controls)) if (!isSettled()) await add(orders);
  for (let branch = 0; branch < TRIES.branches && !isSettled() && controls.avatar; branch++) {
    const longest = games
      .filter(({ steps }) => notes(steps, 'over').length > 0)
      .sort((a, b) => lifeOf(b) - lifeOf(a))[0];
    if (!longest) break;
    const cut = (notes(longest.steps, 'over')[0]?.step.ms ?? 0) - (REWINDS_MS[branch % REWINDS_MS.length] ?? 0);
    const tactic = branch % 2 === 0 ? longest.orders.tactic : 'wander';
    await add({ controls, tactic, variant: games.length + branch, from: longest.steps.filter(({ ms }) => ms < cut) });
  }
  const hasTriedToLose = games.some(({ steps }) => notes(steps, 'lasted')[0]?.triedToLose);
  if (!has('over') && !hasTriedToLose && !isStopped()) await add({ controls, variant: 0 });

  const [best, ...others] = games.map(({ orders, ...played }) => played).sort((a, b) => worthOf(b) - worthOf(a));
  const plays = [...(best ? [{ ...best, name: 'scored' }] : []), ...probes, ...others];
  const wantsPicture = stage.brief.screenshot || stage.wants('looks-right');
  return best && wantsPicture && !isStopped() ? [...plays, await portrait(stage, best)] : plays;
}

/** The tactics that fit the controls, the likeliest first and most often. */
function firstTries(controls: Controls): PlayOrders[] {
  const [first = 'wander', ...others] = tacticsFor(controls);
  const tries = (tactic: TacticName, count: number): PlayOrders[] =>
    Array.from({ length: count }, (_, variant) => ({ controls, tactic, variant }));
  const isDead = !controls.pad && !controls.moves.byPointer && controls.actions.length === 0;
  if (isDead) return tries('wander', 1);
  const all = [tries(first, TRIES.first), ...others.map((tactic) => tries(tactic, TRIES.others))];
  return all.flat().sort((a, b) => a.variant - b.variant);
}

function tacticsFor({ pad, moves, avatar, actions, serves, shots, keepsHeading }: Controls): TacticName[] {
  if (!avatar || avatar.isNumbered) return ['wander'];
  if (keepsHeading) return ['chase', 'wander', ...(isCell(avatar) ? (['pack'] as const) : [])];
  if (pad && moves.sideways && isCell(avatar) && shots.length === 0) return ['pack', 'wander', 'follow'];
  const aims: TacticName[] = serves.includes('press') ? ['aim'] : [];
  if (moves.sideways && moves.upright && !actions.includes(SPACE)) return [...aims, 'follow', 'wander', 'chase'];
  if (moves.sideways || moves.byPointer) return ['follow', 'wander', ...aims];
  const hops: TacticName[] = avatar.sinks ? ['hover', 'jump'] : ['jump', 'hover'];
  return pad && actions.length === 0 ? ['follow', ...hops, 'wander'] : [...hops, 'wander', ...aims];
}

/** By its score, then by how long it lasted. */
function worthOf(played: Played): number {
  const [score] = notes(played.steps, 'score');
  return (score ? (score.best - score.start) * 1e6 : 0) + (notes(played.steps, 'over').length > 0 ? lifeOf(played) : 0);
}

/** The best play again, up to a moment well into it. */
async function portrait(stage: Stage, best: Played): Promise<Played> {
  const began = notes(best.steps, 'opened')[0]?.step.ms ?? 0;
  const rises = best.steps.filter(({ changed }) => changed);
  const end = notes(best.steps, 'over')[0]?.step.ms ?? best.steps.at(-1)?.ms ?? 0;
  const scoredAtMs = Math.min(rises[1]?.ms ?? 0, end - PICTURE_MS.beforeEnd);
  const ms = Math.min(began + PICTURE_MS.latest, Math.max((began + end) / 2, scoredAtMs));
  const steps: Step[] = [
    ...best.steps.filter((step) => step.ms < ms && step.action !== 'wait'),
    { ms: Math.round(ms), action: 'wait' },
  ];
  const played = await stage.play(
    'mid-play',
    async (tab) => {
      tab.beginAdvisory();
      await tab.run('showArcade', steps);
      await tab.portray();
    },
    { isAction: true },
  );
  return { ...played, advisoryFromMs: undefined, isAdvisory: true };
}
