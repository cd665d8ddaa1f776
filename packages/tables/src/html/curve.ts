import { type Markup, markup } from '../formats/markup.ts';
import type { Detail } from '../model/run.ts';
import { counted, formatNumber } from '../tables/words.ts';
import { percent } from './table.ts';

/** The balance over the game's seconds, with a dot at each purchase. It stretches to any width; its text does not. */
export function coinCurve({ coins = [], purchases = [] }: Partial<Detail> = {}): Markup | undefined {
  const seen = coins.filter((balance) => balance !== null);
  if (seen.length < 2) return undefined;
  const last = coins.length - 1;
  const peak = seen.reduce((a, b) => Math.max(a, b));
  const floor = seen.reduce((a, b) => Math.min(a, b), 0);
  const height = (balance: number): number =>
    Number((100 - (100 * (balance - floor)) / (peak - floor || 1)).toFixed(1));
  const paths = stretches(coins).map(({ from, balances }) => {
    const line = `M${balances.map((balance, at) => `${from + at} ${height(balance)}`).join('L')}`;
    return markup`<path class="area" d="${line}V100H${from}Z"/><path class="line" d="${line}"/>`;
  });
  const dots = purchases.map(({ second, label, price }) => {
    const at = Math.min(last, Math.round(second));
    const words = `${label}, for ${formatNumber(price)} at ${formatNumber(second)} s`;
    return markup`<circle class="purchase" cx="${percent(at, last)}" cy="${height(coins[at] ?? floor)}%" r="3.5"><title>${words}</title></circle>`;
  });
  return markup`<figure class="curve"><figcaption><span>Coins, peak ${formatNumber(peak)}</span>${dots.length > 0 && markup`<span class="key">${counted(dots.length, 'purchase')}</span>`}</figcaption>
<svg role="img" aria-label="The coin balance over ${last} game-seconds"><svg viewBox="0 0 ${last} 100" preserveAspectRatio="none">${paths}</svg>${dots}</svg>
<div class="axis"><span>0 s</span><span>${last} s</span></div></figure>`;
}

/** The line breaks where no balance was shown. */
function stretches(coins: (number | null)[]): { from: number; balances: number[] }[] {
  const found: ReturnType<typeof stretches> = [];
  for (const [second, balance] of coins.entries()) {
    if (balance === null) continue;
    if (typeof coins[second - 1] !== 'number') found.push({ from: second, balances: [] });
    found.at(-1)?.balances.push(balance);
  }
  return found;
}
