// One try at a game: looks, presses, and what the presses did. Which control to press is decided elsewhere.
import { fillEmptyFields } from '../hand/keyboard.ts';
import { press } from '../hand/press.ts';
import { reachAgain, type Target } from '../hand/reach.ts';
import { look } from '../sight/look.ts';
import type { Control, View } from '../sight/view.ts';
import { now, wait } from '../world/clock.ts';
import { reloadCount } from '../world/leaving.ts';
import { BalanceFinder, type Guess } from './balance.ts';
import { Budget } from './budget.ts';
import { Caution, nameOf } from './caution.ts';
import { type Effect, EffectReader, wipedProgress } from './effects.ts';
import { Ledger, SLOWEST_DISPLAY_MS } from './ledger.ts';
import { type Act, answersAtOnce } from './series.ts';
import type { IdleOrders } from './trace.ts';

/** Long enough for a page that redraws in animation frames, at half rate. */
const REDRAW_MS = 36;
const WATCH_MS = 100;
/** A covered control is not aimed at again for this long, unless the view changes. */
const BLOCKED_MS = 1500;

export class Session {
  readonly ledger = new Ledger();
  readonly budget: Budget;
  readonly orders: IdleOrders;
  view: View = look();
  balance: Guess | undefined;
  lastWorkMs: number | undefined;
  wipedBy: string | undefined;
  readonly #finder: BalanceFinder;
  readonly #caution: Caution;
  readonly #effects = new EffectReader(this.ledger);
  readonly #blocked = new Map<string, number>();
  readonly #watched = new Map<string, number>();
  /** Above 2, the page is one that redraws on a timer of its own rather than when pressed. */
  #lateEffects = 0;
  #reviews = 0;
  #lastWorked: string | undefined;

  constructor(orders: IdleOrders) {
    this.orders = orders;
    this.#caution = new Caution(orders.avoid);
    this.budget = new Budget(this.ledger, orders.style === 'thrifty');
    this.#finder = new BalanceFinder(this.ledger, orders.coins);
  }

  get over(): boolean {
    return now() >= this.orders.playMs || this.wipedBy !== undefined;
  }

  /** Lets time pass, but not beyond the end of play. */
  async pass(ms: number): Promise<void> {
    await wait(Math.max(0, Math.min(ms, this.orders.playMs - now())));
    this.observe();
  }

  observe(prompt = false): void {
    this.view = look();
    this.ledger.observe(this.view, prompt);
  }

  /** Guesses again which number is the balance, and what that allows. */
  review(last = false): void {
    // Once an upgrade is bought there is little left to learn.
    if (!last && this.budget.hasUpgrade && this.balance?.certain && ++this.#reviews % 4 !== 0) return;
    this.#finder.notePrices(this.view.controls);
    this.balance = this.#finder.guess();
    this.budget.review(this.balance?.series);
  }

  /** Whether a control is worth aiming at. */
  isFair(control: Control): boolean {
    const hasEarned = (this.balance?.series.moves.length ?? 0) > 0;
    return now() >= (this.#blocked.get(control.key) ?? 0) && this.#caution.allows(control, this.lastWorkMs, hasEarned);
  }

  aim(control: Control): Target | undefined {
    const target = reachAgain(control, this.view.controls);
    if ('element' in target) return target;
    this.#blocked.set(control.key, now() + BLOCKED_MS);
    return undefined;
  }

  /** Presses a control and says what it did. With `linger`, it waits a little for an effect that does not come at once. */
  async play(wanted: Control, { linger = false, holdMs = 0 } = {}): Promise<Effect | undefined> {
    const careful = this.#needsCare(wanted);
    if (careful && this.aim(wanted)) await this.#watch(() => false);
    if (this.lastWorkMs === undefined) fillEmptyFields();
    this.observe();
    const control = this.view.controls.find(({ key }) => key === wanted.key) ?? (wanted.spot && wanted);
    const target = control && !this.over && this.aim(control);
    if (!target) return undefined;

    const before = this.view;
    const reloads = reloadCount();
    const act = this.ledger.begin(control);
    await press(target, holdMs);
    this.observe(true);
    let effect = this.#effects.read(act, before, this.view, holdMs === 0);
    for (const ms of linger || this.#lateEffects > 2 ? [REDRAW_MS, WATCH_MS] : [REDRAW_MS]) {
      const quiet = effect === 'nothing' || effect === 'stir';
      if (ms !== REDRAW_MS && !quiet) break;
      await wait(ms);
      this.observe(quiet && (ms === REDRAW_MS || this.#lateEffects > 2));
      const late = quiet ? this.#effects.read(act, before, this.view, false) : effect;
      if (late !== 'nothing') effect = late;
      if (late === 'work')
        this.#lateEffects = Math.min(10, Math.max(-10, this.#lateEffects + (ms === WATCH_MS ? 2 : quiet ? 0 : -2)));
    }
    const series = this.balance?.series;
    const falling = (): boolean =>
      series?.moves.findLast((move) => !move.prompt && move.to < move.from && now() - move.atMs < WATCH_MS) !==
      undefined;
    if (careful || falling())
      await this.#watch(() => (!careful || (series !== undefined && act.changes.has(series))) && !falling());
    if (careful && series && (act.changes.get(series) ?? 0) < 0) effect = 'work';
    if (effect === 'stir' && this.#uncovered()) effect = 'view';
    return this.#conclude(act, effect, reloadCount() > reloads);
  }

  #conclude(act: Act, effect: Effect, reloaded: boolean): Effect {
    if (reloaded || wipedProgress(act, this.balance?.series)) this.wipedBy = nameOf(act.control);
    if (effect === 'view' || effect === 'select' || effect === 'toggle' || act.vanished || this.#uncovered())
      this.#blocked.clear();
    this.#caution.note(act, effect);
    this.budget.notePress(act, effect);
    if (effect !== 'work') return effect;
    this.lastWorkMs = now();
    this.#lastWorked = act.control.key;
    if ([...act.changes.values()].some((by) => by < 0) && !act.inGrid) this.review();
    return effect;
  }

  /** Where the balance lags or is tweened, a purchase shows only if nothing else is pressed around it. */
  #needsCare(control: Control): boolean {
    const price = this.budget.priceOf(control);
    const series = this.balance?.series;
    if (price === undefined || !series || series.value < price || this.budget.hasUpgrade) return false;
    if (answersAtOnce(series)) return false;
    const times = this.#watched.get(control.key) ?? 0;
    this.#watched.set(control.key, times + 1);
    return times < 2 || times % 8 === 0;
  }

  async #watch(done: () => boolean): Promise<void> {
    for (let waited = 0; waited < SLOWEST_DISPLAY_MS && !done() && !this.over; waited += WATCH_MS)
      await this.pass(WATCH_MS);
  }

  /** A drawer that slides in, or a sheet that fades out, changes what can be reached and nothing else. */
  #uncovered(): boolean {
    const sample = this.view.controls.filter(({ key }) => this.#blocked.has(key) && !key.includes('@')).slice(0, 2);
    const lastWorked = this.view.controls.find(({ key }) => key === this.#lastWorked && !this.#blocked.has(key));
    const reachable = (control: Control): boolean => 'element' in reachAgain(control, this.view.controls);
    return (
      sample.some(reachable) ||
      (lastWorked !== undefined &&
        now() - (this.lastWorkMs ?? 0) > REDRAW_MS &&
        !lastWorked.disabled &&
        !reachable(lastWorked))
    );
  }
}
