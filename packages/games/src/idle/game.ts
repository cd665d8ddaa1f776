import { InputError } from '@benchpipe/io';
import type { IdleOrders, IdleTrace, Style } from '@benchpipe/page';
import { startError } from '../evidence.ts';
import type { Game, Stage } from '../game.ts';
import { idleChecks, playChecks } from './checks.ts';
import { idleFigures } from './figures.ts';
import { floorOf, PLAY_MS, QUIET_MS, type Try } from './try.ts';

const STYLES: Style[] = ['steady', 'thrifty', 'restless'];
const MOST_WIPES = 4;

export const idle: Game = {
  hints: [
    /\b(?:idle|incremental|clicker|tea garden)\b/i,
    /upgrade/i,
    /\b(?:coins?|gold|money)\b/i,
    /\bsell|harvest/i,
    /\bbuy|\bcost|price/i,
  ],
  async judge(stage) {
    const best = await bestTry(stage);
    const checks = idleChecks(best);
    return { checks, ...idleFigures(best, checks), recognised: isIdleGame(best, stage) };
  },
};

/** A shop or a budget sheet has rising money too, so it takes a purchase, or the words of an idle game as well. */
function isIdleGame({ trace }: Try, stage: Stage): boolean {
  if (isNamedIdle(stage)) return true;
  if (!trace?.balance) return false;
  const { balance, purchases, goods } = trace;
  const earned = balance.changes.some(({ from, to }) => Number(to) > Number(from));
  const paidAPrice = purchases.some(({ label, price }) => label.replace(/\D/g, '').includes(String(Math.floor(price))));
  if (earned && purchases.length > 0 && (hintsIn(stage) >= 2 || (balance.certain && paidAPrice))) return true;
  return (earned || goods !== undefined) && (balance.certain ? hintsIn(stage) >= 2 : hintsIn(stage) >= 3);
}

/** A page that calls itself one is an idle game in whatever language it goes on, and however broken it is. */
function isNamedIdle({ site: { html } }: Stage): boolean {
  return /<title>[^<]{0,80}(?:tea garden|idle game|incremental game)/i.test(html) && /<script/i.test(html);
}

function hintsIn({ site }: Stage): number {
  return idle.hints.filter((hint) => hint.test(site.html)).length;
}

/** A game fails only if it fails every way of playing it. Most working games need the first try alone. */
async function bestTry(stage: Stage): Promise<Try> {
  const avoid: string[] = [];
  const tries: Try[] = [];
  const passes = (one: Try): number => playChecks(one).filter(({ status }) => status === 'pass').length;
  for (const style of STYLES) {
    let one = await playOnce(stage, { style, avoid });
    while (one.trace?.wipedBy) {
      avoid.push(one.trace.wipedBy);
      if (avoid.length > MOST_WIPES) one.seen.blind.push('kept starting over, and the player could not find out why');
      if (avoid.length > MOST_WIPES) break;
      one = await playOnce(stage, { style, avoid });
    }
    tries.push(one);
    const dead = startError(one.seen) && one.trace?.lastWorkMs === undefined && !one.trace?.balance?.changes.length;
    const unlikely =
      stage.brief.player === 'auto' && hintsIn(stage) < 2 && !isNamedIdle(stage) && !one.trace?.balance?.changes.length;
    if (passes(one) === 3 || unlikely || dead || one.seen.stop || one.trace?.wipedBy) break;
  }
  const best = tries.reduce((a, b) => (passes(b) > passes(a) ? b : a));
  const last = tries.at(-1) ?? best;
  // A try that never ended might have passed, and what any try was blind to may be why all failed.
  const seen = { ...best.seen, blind: [...new Set(tries.flatMap((one) => one.seen.blind))] };
  if (last !== best && last.seen.stop?.why === 'slow') seen.blind.push(`${last.seen.stop.how}; raise --timeout`);
  if (/\.isTrusted\b/.test(stage.site.html)) seen.blind.push('turns away presses that come from a script');
  return { ...best, seen };
}

async function playOnce({ visit, brief }: Stage, how: Pick<IdleOrders, 'style' | 'avoid'>): Promise<Try> {
  const { coins } = brief;
  const got: Omit<Try, 'seen'> = {};
  const seen = await visit(async (page) => {
    if (coins && !(await page.run('isSelector', coins)))
      throw new InputError(`--coins must be a CSS selector, got "${coins}"`);
    got.trace = await page.run('playIdle', { ...how, playMs: PLAY_MS, quietMs: QUIET_MS, coins });
    if (got.trace.wipedBy) return;
    if (brief.screenshot) got.screenshot = await page.screenshot();
    await page.reload();
    got.reloaded = await page.run('readAfterReload', {
      mark: got.trace.balance?.mark,
      enough: floorOf(got.trace),
      coins,
    });
  });
  return { ...got, trace: got.trace ?? (seen.draft as IdleTrace | undefined), seen };
}
