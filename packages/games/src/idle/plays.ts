// Which plays an idle game gets. Most working games need only the scored one.
import { InputError } from '@benchpipe/io';
import { whyNotExhausted } from '../core/decide.ts';
import type { Played, Stage, Tab } from '../core/kind.ts';
import { playFindings, tellingReload } from './checks.ts';
import { floorOf, type History, historiesOf, historyOf, notes, riseIn } from './history.ts';
import type { IdleOrders } from './notes.ts';
import { buyingPlay, firstGain, stepsWithoutUpgrades, WITHOUT_UPGRADES } from './upgrades.ts';

type Method = Pick<IdleOrders, 'style' | 'paceMs' | 'buys'> & { name: string };

/** Four gestures a second: a quick person's pace. */
const SCORED: Method = { name: 'scored', style: 'learner', paceMs: 250, buys: 'upgrades' };
/** These follow one another until each check has its witness, or the search is exhausted. */
const FURTHER: Method[] = [
  { name: 'quick', style: 'learner', paceMs: 100, buys: 'one' },
  { name: 'search', style: 'search', paceMs: 100, buys: 'one' },
  { name: 'search', style: 'search', paceMs: 100, buys: 'anything' },
  { name: 'search', style: 'search', paceMs: 60, buys: 'one' },
  { name: 'search', style: 'search', paceMs: 60, buys: 'anything' },
];
const MOST_WIPES = 5;
/** The play without upgrades is compared after each of these stretches, since a difference mostly comes early. */
const COMPARED_EVERY_MS = 4000;

export async function playIdleGame(stage: Stage, isWorthMore: (plays: Played[]) => boolean): Promise<Played[]> {
  const plays: Played[] = [];
  const wiped: Played[] = [];
  const avoid: string[] = [];
  const methods = new Map<Played['steps'], Method>();
  const add = async (method: Method): Promise<void> => {
    while (avoid.length <= MOST_WIPES) {
      const orders = { ...method, avoid, coins: stage.brief.coins, seed: plays.length + 1 };
      const wantsProgress = stage.wants('keeps-progress') && !buyingPlay(plays) && method.buys !== 'nothing';
      const played = await stage.play(method.name, (tab) => playAndReload(tab, orders, wantsProgress));
      const [wipe] = notes(played.steps, 'wiped');
      (wipe ? wiped : plays).push(played);
      methods.set(played.steps, method);
      if (!wipe) return;
      avoid.push(wipe.control);
    }
  };
  const canGoOn = (): boolean => plays.length > 0 && plays.every(({ seen }) => !seen.stop) && isWorthMore(plays);

  await add(SCORED);
  for (const method of FURTHER) {
    if (!canGoOn() || Object.values(playFindings(plays)).every(({ is }) => is === 'witness')) break;
    const isDead = historiesOf(plays).every(({ end }) => !end?.worked);
    const hasHadNoBudget = [...methods.values()].some(({ buys }) => buys === 'anything');
    if (!whyNotExhausted(plays) && hasHadNoBudget) break;
    // No way of playing gets further where nothing does anything, but for a search with no budget.
    if (!isDead || method.buys === 'anything') await add(method);
  }
  const earner = historiesOf(plays).find(riseIn);
  if (earner && canGoOn() && !tellingReload(historiesOf(plays)))
    await add({ ...(methods.get(earner.steps) ?? SCORED), name: 'saving up', buys: 'nothing' });
  const buyer = buyingPlay(plays);
  if (buyer && canGoOn() && stage.wants('upgrades-work'))
    plays.push({ ...(await stage.play(WITHOUT_UPGRADES, (tab) => playWithout(tab, buyer))), isAdvisory: true });
  return [...plays, ...wiped];
}

async function playAndReload(tab: Tab, orders: IdleOrders, wantsProgress: boolean): Promise<void> {
  if (orders.coins && !(await tab.run('isSelector', orders.coins)))
    throw new InputError(`--coins must be a CSS selector, got "${orders.coins}"`);
  const handover = await tab.run('playIdle', orders);
  if (!handover) return;
  await tab.portray();
  const history = historyOf({ name: '', steps: tab.steps(), seen: tab.seen });
  await tab.reload();
  await tab.run('readAfterReload', { mark: handover.mark, enough: floorOf(history) });
  if (!wantsProgress || (orders.paceMs !== SCORED.paceMs && history.upgrades.length === 0)) return;
  tab.beginAdvisory();
  await tab.run('findProgress', { orders, facts: handover.facts });
}

async function playWithout(tab: Tab, buyer: History): Promise<void> {
  const numbers = [...new Set(buyer.steps.flatMap(({ changed = {} }) => Object.keys(changed)))];
  let left = stepsWithoutUpgrades(buyer);
  for (let until = buyer.upgrades[0]?.step.ms ?? 0, stretch = COMPARED_EVERY_MS; left.length > 0; stretch *= 2) {
    until += stretch;
    await tab.run('replay', { steps: left.filter(({ ms }) => ms <= until), numbers });
    left = left.filter(({ ms }) => ms > until);
    if (firstGain(buyer, tab.steps())?.is === 'witness') return;
  }
  await tab.run('noteMostControls');
}
