// When to pay. A sensible player buys the first upgrade that it can, keeps seed money, and ends richer than it began.
import { skeleton } from '../sight/numbers.ts';
import type { Control } from '../sight/view.ts';
import { UPGRADES } from '../words.ts';
import { now } from '../world/clock.ts';
import type { Effect } from './effects.ts';
import type { Ledger } from './ledger.ts';
import { offerOf } from './offers.ts';
import { type Payment, paymentsFrom } from './purchases.ts';
import { type Act, answersAtOnce, type Series } from './series.ts';

/** Once it owns an upgrade the player buys no more after this, so that a lost save has something to lose. */
const LAST_PURCHASE_MS = 50_000;
const MOST_FREE_UPGRADES = 3;
const STALLED_MS = 15_000;

export class Budget {
  readonly #ledger: Ledger;
  readonly #thrifty: boolean;
  readonly #taken = new Map<string, number>();
  readonly #served = new Set<string>();
  /** The last price paid on each control. */
  #paidFor = new Map<string, number>();
  #balance: Series | undefined;
  #supplies = new Map<string, Payment>();
  #seedCost = 0;
  #earned = false;
  hasUpgrade = false;

  constructor(ledger: Ledger, thrifty: boolean) {
    this.#ledger = ledger;
    this.#thrifty = thrifty;
  }

  /** Brings the budget up to date with the best guess at the balance. */
  review(balance: Series | undefined): void {
    this.#balance = balance;
    const payments = balance ? paymentsFrom(balance, this.#ledger) : [];
    this.#paidFor = new Map(payments.map(({ act, paid }) => [this.#roleOf(act.control), paid]));
    const seeds = payments.filter(({ upgrade }) => !upgrade);
    this.hasUpgrade = payments.some(
      ({ upgrade, act }) => upgrade && (act.offer.says === 'upgrade' || now() - act.atMs > 3000),
    );
    this.#supplies = new Map(seeds.map((payment) => [wareOf(payment.act.control), payment]));
    this.#seedCost = seeds.length > 0 ? Math.min(...seeds.map(({ paid }) => paid)) : 0;
    this.#earned = balance?.moves.some(({ from, to, atMs }) => to > from && atMs > 2000) ?? false;
  }

  notePress({ control, offer }: Act, effect: Effect): void {
    const wasOffer =
      offer.says === 'upgrade' && offer.price !== undefined && (offer.tagged || UPGRADES.test(control.label));
    if (wasOffer && effect === 'work') this.#taken.set(control.key, (this.#taken.get(control.key) ?? 0) + 1);
    if (effect !== 'nothing' && effect !== 'stir' && !wasOffer) this.#served.add(this.#roleOf(control));
  }

  /** A control that has worked without taking coins has no price, whatever numbers it shows. */
  #isFree(control: Control): boolean {
    return this.#served.has(this.#roleOf(control)) && !this.#paidFor.has(this.#roleOf(control));
  }

  /** A plot is one thing empty and another for sale. Any other control stays what it is, whatever text is around it. */
  #roleOf(control: Control): string {
    return this.#ledger.inGrid(control) ? wareOf(control) : `${control.key}|${skeleton(control.label).slice(0, 12)}`;
  }

  /** What a press would cost, if it looks like buying an upgrade. */
  priceOf(control: Control): number | undefined {
    const { price, tagged, says } = offerOf(control);
    if (says === 'sell' || says === 'seed' || this.#isFree(control) || this.#supplies.has(wareOf(control)))
      return undefined;
    return this.#ledger.inGrid(control) && !tagged && says !== 'upgrade' ? undefined : price;
  }

  canAfford(control: Control): boolean {
    const { price, says } = offerOf(control);
    return price === undefined || says === 'sell' || !this.#balance || this.#balance.value >= price;
  }

  allows(control: Control): boolean {
    const supply = this.#supplies.get(wareOf(control));
    if (supply) return this.#needsMore(supply);
    if (this.#isFree(control)) return true;
    // An upgrade that turns out to be free would be taken without end, and bury the page in plots.
    const unpaid = !this.#paidFor.has(this.#roleOf(control)) && offerOf(control).says === 'upgrade';
    if (unpaid && (this.#taken.get(control.key) ?? 0) >= MOST_FREE_UPGRADES + now() / 10_000) return false;
    const price = this.priceOf(control) ?? this.#paidFor.get(this.#roleOf(control));
    if (!this.#balance || (price === undefined && offerOf(control).says !== 'upgrade')) return true;
    // When nothing has moved for long, what was taken for an offer may be a step that the game needs.
    const stalled = now() - (this.#balance.moves.at(-1)?.atMs ?? 0) > STALLED_MS;
    if (
      stalled &&
      this.hasUpgrade &&
      !(this.#paidFor.has(this.#roleOf(control)) && this.#earned) &&
      !UPGRADES.test(control.label)
    )
      return true;
    const left = this.#balance.value - (price ?? 0);
    if (this.hasUpgrade)
      return !this.#thrifty && now() < LAST_PURCHASE_MS && left >= Math.max(this.#balance.first, 2 * this.#seedCost);
    // The price is only a guess, so a press that seems beyond our means is still tried now and then.
    // Not where the balance lags, though: it might be paid for unseen.
    if (left < 0) return stalled || this.#balance.moves.length === 0 || answersAtOnce(this.#balance);
    if (this.#thrifty) return (this.#earned || now() > 15_000) && left >= this.#seedCost * (now() < 45_000 ? 2 : 1);
    return left >= this.#seedCost || now() > 40_000;
  }

  /** Seeds from a shop are bought as they run out, or all the money would go on them. */
  #needsMore({ act }: Payment): boolean {
    if (act.inGrid || act.touchedPlots) return true;
    const stock =
      [...act.changes].find(([series, by]) => by > 0 && series.moves.some(({ from, to }) => to < from) === true)?.[0] ??
      [...act.changes].find(([, by]) => by > 0)?.[0];
    const since = now() - act.atMs;
    return stock && this.#ledger.isShowing(stock)
      ? stock.value < 1 || (stock.value < 4 && since > 500) || since > 15_000
      : since > (this.#thrifty ? 4000 : 1000);
  }
}

const wares = new WeakMap<Control, string>();

function wareOf(control: Control): string {
  let ware = wares.get(control);
  if (ware === undefined) {
    ware = `${control.group}|${skeleton(control.around)}`;
    wares.set(control, ware);
  }
  return ware;
}
