// The facts from which a failure is explained: what became of the goods, the sell control and the offers.
import { isSeeThrough, leadsAway, reach } from '@benchpipe/page/hand/reach';
import { allSeries, type Series } from '@benchpipe/page/log/series';
import { shorten } from '@benchpipe/page/sight/captions';
import type { Control } from '@benchpipe/page/sight/view';
import type { IdleNotes, ShopControl } from '../notes.ts';
import { GOODS, STATISTIC } from '../words.ts';
import { offerOf } from './offers.ts';
import type { Player } from './player.ts';

const MOST_KEPT = 12;
const FEWEST_IN_A_SHOP = 2;

export class Shop {
  readonly #byKey = new Map<string, ShopControl>();
  /** Those with a currency or a word for cost by their price. */
  readonly #tagged = new Set<string>();
  #hasControls = false;

  constructor(readonly player: Player) {}

  note(): void {
    const { view, budget, balance } = this.player;
    const hasGoods = (this.#goods()?.value ?? 0) > 0;
    for (const control of view.controls.filter((one) => !leadsAway(one))) {
      this.#hasControls = true;
      const price = budget.priceOf(control);
      const old = this.#byKey.get(control.key);
      if (old?.usable || (price === undefined && offerOf(control).says !== 'sell')) continue;
      if (offerOf(control).tagged) this.#tagged.add(control.key);
      const wanted = price === undefined ? hasGoods : (balance?.series.value ?? 0) >= price;
      if (wanted || !old)
        this.#byKey.set(control.key, {
          label: wareName(control),
          price,
          presses: 0,
          wanted,
          usable: wanted && !control.disabled,
        });
    }
  }

  report(): Pick<IdleNotes['end'], 'shop' | 'goods' | 'hasControls' | 'blocked'> {
    const { presses } = this.player;
    // Where a shop marks its prices, a bare digit on some other control is a key or a count.
    const isWare = ([key, { price }]: [string, ShopControl]): boolean =>
      price === undefined || price > 9 || this.#tagged.has(key) || this.#tagged.size < FEWEST_IN_A_SHOP;
    const shop = [...this.#byKey].filter(isWare).map(([key, one]) => ({
      ...one,
      presses: presses.filter(({ control }) => control.key === key).length,
    }));
    const series = this.#goods();
    const taken = series?.moves.find(({ from, to, prompt }) => to < from && prompt)?.turn?.control?.label;
    const goods = series && {
      name:
        /\p{L}[\p{L} ]*/u.exec(series.reading.caption)?.[0].trim().toLowerCase() ||
        series.reading.caption ||
        'the goods',
      peak: series.moves.reduce((peak, { to }) => Math.max(peak, to || 0), series.first || 0),
      takenBy: taken && shorten(taken),
    };
    const cheapestFirst = shop.sort((a, b) => (a.price ?? 0) - (b.price ?? 0));
    return {
      shop: cheapestFirst.slice(0, MOST_KEPT),
      goods,
      hasControls: this.#hasControls,
      blocked: this.#whyBlocked(),
    };
  }

  /** Why nothing on show can be reached, if nothing can. */
  #whyBlocked(): IdleNotes['end']['blocked'] {
    const { controls } = this.player.view;
    const covers: (Element | undefined)[] = [];
    for (const control of controls.filter(({ doubtful }) => !doubtful)) {
      const target = reach(control, controls);
      if ('element' in target) return undefined;
      covers.push(target.cover);
    }
    const cover = covers.find(Boolean);
    return cover ? (isSeeThrough(cover) ? 'invisible' : 'visible') : covers.length > 0 ? 'outside' : undefined;
  }

  #goods(): Series | undefined {
    const raised = allSeries.filter(
      (series) =>
        series !== this.player.balance?.series &&
        series.reading.amount &&
        !series.reading.within &&
        series.moves.some(({ from, to, prompt }) => to > from && prompt) &&
        !STATISTIC.test(series.reading.caption),
    );
    return raised.find(({ reading }) => GOODS.test(`${reading.caption} ${reading.names}`)) ?? raised[0];
  }
}

/** A button that says only "Buy" or a price is named by its row. */
export function wareName({ label, around }: Control): string {
  return shorten(/\p{L}{4}/u.test(label) ? label : around);
}
