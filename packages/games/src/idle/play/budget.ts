// When to pay. A sensible player buys the first upgrade that it can afford, and keeps the price of a seed.
import { isShowing, type Series } from '@benchpipe/page/log/series';
import { skeleton } from '@benchpipe/page/sight/numbers';
import type { Control } from '@benchpipe/page/sight/view';
import { now } from '@benchpipe/page/world/clock';
import type { IdleOrders } from '../notes.ts';
import { UPGRADES } from '../words.ts';
import { type Effect, seemsIdle } from './effects.ts';
import { offerOf } from './offers.ts';
import { isPlot } from './plots.ts';
import { answersAtOnce, hasFallen, type Press } from './press.ts';
import { type Payment, paymentsFrom } from './purchases.ts';

/** An upgrade that turns out to be free would be taken without end, and bury the page in plots. */
const FREE_UPGRADES = { atFirst: 3, oneMoreEveryMs: 10_000 };
/** When the balance has stood still for this long, what was taken for an offer may be a step that the game needs. */
const STALLED_MS = 15_000;
/** A rise before this may be a starting gift. */
const OPENING_MS = 2000;
/** A payment that no word explains is an upgrade only if it has not been offered again within this time. */
const PROBATION_MS = 3000;
/** A play that has no upgrade by now spends its seed money on one. */
const LAST_CHANCE_MS = 60_000;
/** A play that saves up keeps the price of this many seeds. */
const SEEDS_KEPT = 2;
/** Seeds from a shop are bought up to this many, or at this interval where no stock is on show. */
const SUPPLIES = { stock: 4, everyMs: 1000 };

export class Budget {
  payments: Payment[] = [];
  hasUpgrade = false;
  hasEarned = false;
  readonly #buys: IdleOrders['buys'];
  readonly #taken = new Map<string, number>();
  readonly #worked = new Set<string>();
  /** The last price paid on each control. */
  #paidFor = new Map<string, number>();
  #supplies = new Map<string, Payment>();
  #balance: Series | undefined;
  #seedCost = 0;

  constructor(buys: IdleOrders['buys']) {
    this.#buys = buys;
  }

  /** Brings the budget up to date with the best guess at the balance. */
  review(balance: Series | undefined, presses: Press[]): void {
    const payments = balance ? paymentsFrom(balance, presses) : [];
    const seeds = payments.filter(({ upgrade }) => !upgrade);
    this.payments = payments;
    this.hasUpgrade = payments.some(
      ({ upgrade, press }) => upgrade && (press.offer.says === 'upgrade' || now() - press.atMs > PROBATION_MS),
    );
    this.hasEarned = balance?.moves.some(({ from, to, atMs }) => to > from && atMs > OPENING_MS) ?? false;
    this.#balance = balance;
    this.#paidFor = new Map(payments.map(({ press, paid }) => [roleOf(press.control), paid]));
    this.#supplies = new Map(seeds.map((payment) => [wareOf(payment.press.control), payment]));
    this.#seedCost = seeds.length > 0 ? Math.min(...seeds.map(({ paid }) => paid)) : 0;
  }

  notePress({ control, offer }: Press, effect: Effect): void {
    const wasOffer =
      offer.says === 'upgrade' && offer.price !== undefined && (offer.tagged || UPGRADES.test(control.label));
    if (wasOffer && effect === 'work') this.#taken.set(control.key, (this.#taken.get(control.key) ?? 0) + 1);
    if (!seemsIdle(effect) && !wasOffer) this.#worked.add(roleOf(control));
  }

  /** What a press would cost, if it looks like buying an upgrade. */
  priceOf(control: Control): number | undefined {
    const { price, amounts, tagged, says } = offerOf(control);
    if (price === undefined || this.#isFree(control) || this.#supplies.has(wareOf(control))) return undefined;
    // The only number beside a control may be the balance itself.
    if (amounts.length === 1 && price === this.#balance?.value && !/\d/.test(control.label) && says !== 'upgrade')
      return undefined;
    if (says === 'sell' || says === 'seed') return this.#paidFor.has(roleOf(control)) ? price : undefined;
    return isPlot(control) && !tagged && says !== 'upgrade' ? undefined : price;
  }

  canAfford(control: Control): boolean {
    const { price, says } = offerOf(control);
    return price === undefined || says === 'sell' || !this.#balance || this.#balance.value >= price;
  }

  allows(control: Control): boolean {
    const role = roleOf(control);
    const isUnpaid = !this.#paidFor.has(role);
    const { says, tagged } = offerOf(control);
    const mostFree = FREE_UPGRADES.atFirst + now() / FREE_UPGRADES.oneMoreEveryMs;
    if (isUnpaid && (this.#taken.get(control.key) ?? 0) >= mostFree) return false;
    if (this.#buys === 'anything' || this.#isFree(control)) return true;
    const supply = this.#supplies.get(wareOf(control));
    if (supply) return needsMore(supply);
    const price = this.priceOf(control) ?? this.#paidFor.get(role);
    const balance = this.#balance;
    if (!balance || (price === undefined && says !== 'upgrade')) return true;

    const isStalled = now() - (balance.moves.at(-1)?.atMs ?? 0) > STALLED_MS;
    if (isStalled && !UPGRADES.test(control.label) && (isUnpaid || !this.hasEarned)) return true;
    const left = balance.value - (price ?? 0);
    // A price is only a guess, so one with no currency by it is tried now and then. Not where the balance lags: it might be paid unseen.
    if (left < 0)
      return (
        isUnpaid &&
        (isStalled || ((!tagged || !balance.moves.length) && (!balance.moves.length || answersAtOnce(balance))))
      );
    if (this.#buys === 'upgrades') return left >= this.#seedCost || (!this.hasUpgrade && now() > LAST_CHANCE_MS);
    // Some games earn nothing until something has been bought.
    if (!this.hasEarned) return now() > STALLED_MS;
    return (
      this.#buys === 'one' && !this.hasUpgrade && left >= (now() > LAST_CHANCE_MS ? 0 : SEEDS_KEPT * this.#seedCost)
    );
  }

  /** A control that has worked without taking coins has no price, whatever numbers it shows. */
  #isFree(control: Control): boolean {
    const role = roleOf(control);
    return this.#worked.has(role) && !this.#paidFor.has(role);
  }
}

/** Seeds from a shop are bought as they run out, or all the money would go on them. */
function needsMore({ press }: Payment): boolean {
  if (isPlot(press.control) || press.touchedPlots) return true;
  const raised = [...press.changes].flatMap(([series, by]) => (by > 0 ? series : []));
  const stock = raised.find(hasFallen) ?? raised[0];
  const since = now() - press.atMs;
  return stock && isShowing(stock) ? stock.value < SUPPLIES.stock || since > STALLED_MS : since > SUPPLIES.everyMs;
}

/** A label says what a control is for in its first few letters. */
const ROLE_LETTERS = 12;
const names = new WeakMap<Control, { ware: string; role: string }>();

function namesOf(control: Control): { ware: string; role: string } {
  const { group, key, around, label } = control;
  const known = names.get(control) ?? {
    ware: `${group}|${skeleton(around)}`,
    role: `${key}|${skeleton(label).slice(0, ROLE_LETTERS)}`,
  };
  names.set(control, known);
  return known;
}

function wareOf(control: Control): string {
  return namesOf(control).ware;
}

/** A plot is one thing empty and another for sale. Any other control stays what it is, whatever text is around it. */
function roleOf(control: Control): string {
  return namesOf(control)[isPlot(control) ? 'ware' : 'role'];
}
