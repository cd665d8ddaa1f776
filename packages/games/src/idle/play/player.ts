// One play of an idle game: its looks, its gestures and what they did. What to do next is decided in rounds.ts.
import { reachAgain } from '@benchpipe/page/hand/reach';
import { act, note, observe } from '@benchpipe/page/log/log';
import { SLOWEST_DISPLAY_MS } from '@benchpipe/page/log/series';
import type { Control, View } from '@benchpipe/page/sight/view';
import { now, wait } from '@benchpipe/page/world/clock';
import { reloadCount } from '@benchpipe/page/world/leaving';
import type { Option } from '../../core/play/options.ts';
import { type Outcome, Search } from '../../core/play/search.ts';
import type { IdleNotes, IdleOrders } from '../notes.ts';
import { type Guess, guessBalance, notePrices } from './balance.ts';
import { Budget } from './budget.ts';
import { Caution, lastingName, looksRisky } from './caution.ts';
import { type Effect, EffectReader, seemsIdle, wipedProgress } from './effects.ts';
import { offerOf } from './offers.ts';
import { findPlots, isPlot } from './plots.ts';
import { answersAtOnce, type Press } from './press.ts';
import { noteOffers } from './purchases.ts';
import { Ripening } from './ripening.ts';
import { SlowGains } from './slow-gains.ts';

/** Long enough for a page that redraws in animation frames, at half rate. */
const REDRAW_MS = 36;
const WATCH_MS = 100;
/** A page that has answered late this many times more than at once redraws on a timer of its own. */
const LATE_ANSWERS = { telling: 2, most: 5 };
/** Where the balance lags, the first few presses on an offer are watched, and then one in so many. */
const WATCHED = { first: 2, every: 8 };

/** Once an upgrade is bought with a sure balance, there is little left to learn, and it is guessed only this often. */
const SETTLED_GUESS_MS = 15_000;

/** So many covered controls stand for all, since each costs a layout. */
const COVERED_SAMPLE = 2;

const OUTCOMES: Record<Effect, Outcome> = {
  work: 'work',
  select: 'change',
  toggle: 'change',
  view: 'change',
  undo: 'nothing',
  stir: 'nothing',
  nothing: 'nothing',
};

export class Player {
  readonly presses: Press[] = [];
  readonly budget: Budget;
  readonly search: Search;
  readonly ripening = new Ripening();
  view: View = observe();
  balance: Guess | undefined;
  lastWorkMs: number | undefined;
  isWiped = false;
  readonly #caution: Caution;
  readonly #effects = new EffectReader();
  readonly #slowGains = new SlowGains();
  readonly #watched = new Map<string, number>();
  #guessedAtMs = 0;
  #lateAnswers = 0;
  #lastWorked: string | undefined;

  constructor(
    readonly orders: IdleOrders,
    readonly untilMs: number,
  ) {
    this.budget = new Budget(orders.buys);
    this.search = new Search(orders.seed);
    this.#caution = new Caution(orders);
    findPlots(this.view);
  }

  get isOver(): boolean {
    return now() >= this.untilMs || this.isWiped;
  }

  /** Lets time pass, but not beyond the end of play. */
  async pass(ms: number, prompt = false): Promise<void> {
    await wait(Math.min(ms, this.untilMs - now()));
    this.look(prompt);
  }

  look(prompt = false): void {
    const previous = this.view;
    this.view = observe(prompt);
    if (this.view !== previous) findPlots(this.view);
    this.ripening.look(this.view);
  }

  /** Guesses again which number is the balance, and what that allows. */
  review({ isLast = false } = {}): void {
    noteOffers(this.view);
    const isSettled = this.budget.hasUpgrade && this.balance?.certain && now() - this.#guessedAtMs < SETTLED_GUESS_MS;
    if (isLast || !isSettled) {
      notePrices(this.view.controls);
      this.balance = guessBalance(this.orders.coins);
      this.#guessedAtMs = now();
    }
    this.budget.review(this.balance?.series, this.presses);
  }

  allows(option: Option): boolean {
    const { subject } = option;
    const hasMoved = (this.balance?.series.moves.length ?? 0) > 0;
    return (
      this.search.isOpen(option) &&
      this.#caution.allows(subject, this.lastWorkMs, hasMoved) &&
      this.budget.allows(subject)
    );
  }

  canReach(control: Control): boolean {
    return 'element' in reachAgain(control, this.view.controls);
  }

  /** Makes a gesture, waits out the pace, and says what it did. Undefined where it was out of reach. */
  async play(option: Option, linger = false): Promise<Effect | undefined> {
    const { subject, holdMs = 0 } = option;
    const isCareful = this.#needsCare(subject);
    if (isCareful && this.canReach(subject)) await this.#watch(() => false);
    if (now() + holdMs >= this.untilMs) return void (await this.pass(holdMs));
    const isAffordable = this.budget.canAfford(subject);
    const reloads = reloadCount();
    const turn = await act({ ...option, again: true });
    if (!turn) return void this.search.learn(option, undefined);
    const control = turn.control?.key === subject.key ? turn.control : subject;
    const press: Press = Object.assign(turn, { control, offer: offerOf(control) });
    this.presses.push(press);
    const growing = this.ripening.take(control.key);
    this.look();

    const isAnswered =
      this.view !== press.before && (this.view.text !== press.before.text || press.endMs === press.atMs);
    let effect = await this.#effectOf(press, linger);
    const series = this.balance?.series;
    const isFalling = (): boolean => {
      const last = series?.moves.at(-1);
      return last !== undefined && !last.prompt && last.to < last.from && last.atMs === now();
    };
    if (option.action === 'slide') effect = 'toggle';
    if (effect === 'stir' && this.#hasUncovered()) effect = 'view';
    await this.pass(press.atMs + this.orders.paceMs - now());
    const isPaid = (): boolean => series !== undefined && (press.changes.get(series) ?? 0) < 0;
    if (isCareful || (isFalling() && !isPlot(control)))
      await this.#watch(() => (!isCareful || isPaid()) && !isFalling());
    if (isCareful && isPaid()) effect = 'work';
    this.#slowGains.note(press);
    const mayHaveEarned = seemsIdle(effect) && !isPlot(control) && this.budget.priceOf(control) === undefined;
    if (mayHaveEarned && this.#slowGains.hasEarned(press)) effect = 'work';
    this.ripening.note(press, growing);
    this.#conclude(press, effect, reloadCount() > reloads);
    if (effect === 'nothing' || (effect === 'stir' && (!isAffordable || (!isAnswered && !press.step.says))))
      press.step.noEffect = true;
    // A key has no face of its own. What it moves, such as a cursor, shows only as other text.
    this.search.learn(
      option,
      effect === 'stir' && isAnswered && control === subject && /key|type/.test(option.action)
        ? 'change'
        : OUTCOMES[effect],
    );
    return effect;
  }

  /** With `linger`, it waits a little longer for an effect that does not come at once. */
  async #effectOf(press: Press, linger: boolean): Promise<Effect> {
    let effect = this.#effects.read(press, this.view, press.endMs === press.atMs);
    const redrawsLate = this.#lateAnswers >= LATE_ANSWERS.telling;
    let waited = 0;
    for (const ms of linger || redrawsLate ? [REDRAW_MS, WATCH_MS] : [REDRAW_MS]) {
      if (!seemsIdle(effect)) break;
      await this.pass(ms, ms === REDRAW_MS || redrawsLate);
      const late = this.#effects.read(press, this.view, false);
      if (late !== 'nothing') effect = late;
      waited = ms;
    }
    const lateness = waited === WATCH_MS ? 1 : waited === 0 ? -1 : 0;
    if (effect === 'work')
      this.#lateAnswers = Math.min(LATE_ANSWERS.most, Math.max(-LATE_ANSWERS.most, this.#lateAnswers + lateness));
    return effect;
  }

  #conclude(press: Press, effect: Effect, hasReloaded: boolean): void {
    const { control, changes, step } = press;
    const balance = this.balance?.series;
    const isReset = balance && looksRisky(control) && changes.has(balance) && balance.value === balance.first;
    const isSound = this.#caution.note(press, effect, this.view);
    this.isWiped = hasReloaded || isReset || !isSound || wipedProgress(press, balance);
    if (this.isWiped) note({ wiped: { control: lastingName(control) } } satisfies Partial<IdleNotes>, step);
    if (OUTCOMES[effect] === 'change' || press.vanished) this.search.unblock();
    this.budget.notePress(press, effect);
    if (effect !== 'work') return;
    this.lastWorkMs = now();
    this.#lastWorked = control.key;
    if ([...changes.values()].some((by) => by < 0) && (!isPlot(control) || !this.budget.payments.length)) this.review();
  }

  /** Where the balance lags or is tweened, a purchase shows only if nothing else is pressed around it. */
  #needsCare(control: Control): boolean {
    const price = this.budget.priceOf(control);
    const series = this.balance?.series;
    if (price === undefined || !series || series.value < price || this.budget.hasUpgrade || answersAtOnce(series))
      return false;
    const times = this.#watched.get(control.key) ?? 0;
    this.#watched.set(control.key, times + 1);
    return times < WATCHED.first || times % WATCHED.every === 0;
  }

  async #watch(isDone: () => boolean): Promise<void> {
    for (let waited = 0; waited < SLOWEST_DISPLAY_MS && !isDone() && !this.isOver; waited += WATCH_MS)
      await this.pass(WATCH_MS);
  }

  /** A drawer that slides in, or a sheet that fades out, changes what can be reached and nothing else. */
  #hasUncovered(): boolean {
    const { controls } = this.view;
    const sample = controls.filter(({ key, spot }) => this.search.isBlocked(key) && !spot).slice(0, COVERED_SAMPLE);
    const lastWorked = controls.find(
      ({ key, disabled }) => key === this.#lastWorked && !this.search.isBlocked(key) && !disabled,
    );
    return sample.some((control) => this.canReach(control)) || (lastWorked !== undefined && !this.canReach(lastWorked));
  }
}
