import type { Check } from '@benchpipe/records';
import type { Finding } from '../game.ts';
import { PLAY_MS, peakOf, type Try } from './try.ts';

const MOST_PURCHASES = 50;

/** The metrics, the coin curve and the sentence on what happened. */
export function idleFigures({ trace, screenshot }: Try, checks: Check[]): Pick<Finding, 'metrics' | 'play'> {
  const trouble = checks.find(({ status, advisory }) => status !== 'pass' && !advisory);
  const problem = trouble && `${trouble.evidence.replace(/^\p{Ll}/u, (first) => first.toUpperCase())}.`;
  // Figures from a game that the player could not see into would read as the game's own.
  if (!trace?.balance || checks[0]?.status === 'unknown') return { play: { summary: problem, screenshot } };

  const { start, end, changes } = trace.balance;
  const earned = changes.reduce((sum, { from, to }) => sum + Math.max(0, Number(to) - Number(from) || 0), 0);
  const figures = {
    coinsStart: start,
    coinsPeak: peakOf(trace),
    coinsEnd: end,
    coinsEarned: Number(earned.toPrecision(12)),
  };
  const metrics = Object.fromEntries(
    Object.entries(figures).flatMap(([name, value]) => (value === 'NaN' ? [] : [[name, value]])),
  );
  const coins = Array.from({ length: PLAY_MS / 1000 + 1 }, (_, second) => {
    const value = changes.findLast(({ atMs }) => atMs <= second * 1000)?.to ?? start;
    return value === 'NaN' ? null : value;
  });
  const upgrades = trace.purchases.filter(({ upgrade }) => upgrade);
  const purchases = upgrades
    .slice(0, MOST_PURCHASES)
    .map(({ atMs, label, price }) => ({ second: Math.round(atMs / 100) / 10, label, price }));
  const first = upgrades[0]?.label ? `${upgrades.length > 1 ? ', first' : ','} "${upgrades[0].label}"` : '';
  const bought =
    upgrades.length > 0
      ? `bought ${upgrades.length === 1 ? 'one upgrade' : `${upgrades.length} upgrades`}${first}`
      : 'bought no upgrade';
  const story = figures.coinsEarned > 0 ? `Earned ${figures.coinsEarned} and ${bought}.` : '';
  return { metrics, play: { summary: [story, problem].filter(Boolean).join(' '), coins, purchases, screenshot } };
}
