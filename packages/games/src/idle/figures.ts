import type { Check } from '@benchpipe/records';
import type { Played, Summary } from '../core/kind.ts';
import { problemIn } from '../core/verdicts.ts';
import { historiesOf, peakOf, riseIn } from './history.ts';
import { PLAY_MS } from './notes.ts';

const MOST_PURCHASES = 50;

/** The metrics, the coin curve and the sentence on what happened, all from the scored play. */
export function idleFigures(plays: Played[], checks: Check[]): Summary {
  const [history] = historiesOf(plays);
  const problem = problemIn(checks);
  // Figures from a game that the player could not see into would read as the game's own.
  if (!history?.balance || checks[0]?.status !== (riseIn(history) ? 'pass' : 'fail'))
    return { play: { summary: problem } };

  const { start, end, changes } = history.balance;
  const earned = changes.reduce((sum, { from, to }) => sum + Math.max(0, Number(to) - Number(from) || 0), 0);
  const figures = {
    coinsStart: start,
    coinsPeak: peakOf(history),
    coinsEnd: end,
    coinsEarned: Number(earned.toPrecision(12)),
  };
  const metrics = Object.fromEntries(
    Object.entries(figures).flatMap(([name, value]) => (value === 'NaN' ? [] : [[name, value]])),
  );
  const coins = Array.from({ length: PLAY_MS / 1000 + 1 }, (_, second) => {
    const value = changes.findLast(({ step }) => step.ms <= second * 1000)?.to ?? start;
    return value === 'NaN' ? null : value;
  });
  const { upgrades } = history;
  const purchases = upgrades
    .slice(0, MOST_PURCHASES)
    .map(({ step, upgrade = '', price }) => ({ second: Math.round(step.ms / 100) / 10, label: upgrade, price }));
  const first = upgrades[0]?.upgrade ? `${upgrades.length > 1 ? ', first' : ','} "${upgrades[0].upgrade}"` : '';
  const bought =
    upgrades.length > 0
      ? `bought ${upgrades.length === 1 ? 'one upgrade' : `${upgrades.length} upgrades`}${first}`
      : 'bought no upgrade';
  const story = figures.coinsEarned > 0 ? `Earned ${figures.coinsEarned} and ${bought}.` : '';
  return { metrics, play: { summary: [story, problem].filter(Boolean).join(' '), coins, purchases } };
}
