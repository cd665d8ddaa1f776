// Follows every number on the page through the play, and notes which press each change came after.
import { skeleton } from '../sight/numbers.ts';
import type { Control, Reading, View } from '../sight/view.ts';
import { now } from '../world/clock.ts';
import { offerOf, unitsIn } from './offers.ts';
import { type Act, type Series, valueNear } from './series.ts';

/** A page that redraws once a second may show a press's effect this late. */
export const SLOWEST_DISPLAY_MS = 1100;
/** Falls this close together are one fall, counted down by a tween. */
const TWEEN_GAP_MS = 160;
const MOST_SERIES = 1500;

export class Ledger {
  readonly series: Series[] = [];
  readonly acts: Act[] = [];
  #byName = new Map<string, Series>();
  #byReading = new WeakMap<Reading, Series>();
  #showing: Series[] = [];
  #view: View | undefined;
  #looks = 0;
  #lookedAt = 0;
  /** For each place that a control can be in, the text that it had and when it last had it. */
  #offered = new Map<string, number>();
  #alike = new Map<string, string>();
  #grids = new Set<string>();
  #known = new WeakSet<Control>();

  /** Takes in a look. `prompt` says that nothing but the last press lies between it and the look before. */
  observe(view: View, prompt = false): void {
    for (const series of this.#showing) series.shownMs += now() - this.#lookedAt;
    this.#lookedAt = now();
    if (view === this.#view) return;
    const reply = prompt && view.controls.length === this.#view?.controls.length;
    this.#view = view;
    this.#looks++;
    const before = new Set(this.#showing);
    const matched = view.readings.map((reading) =>
      this.#claim(this.#byReading.get(reading) ?? this.#byName.get(nameOf(reading))),
    );
    this.#showing = view.readings.flatMap((reading, at) => {
      const series = matched[at] ?? this.#claim(this.#movedOrReworded(reading)) ?? this.#open(reading, reply);
      if (series && series.reading !== reading) this.#update(series, reading, prompt, before.has(series));
      return series ?? [];
    });
    for (const control of view.controls) this.#noteOffer(control);
  }

  begin(control: Control): Act {
    const act = { atMs: now(), control, offer: offerOf(control), inGrid: this.inGrid(control), changes: new Map() };
    this.acts.push(act);
    return act;
  }

  isShowing(series: Series): boolean {
    return series.look === this.#looks;
  }

  inGrid(control: Control): boolean {
    return this.#grids.has(control.group);
  }

  /** Whether the very same offer came back after it was taken, as a seed's does and an upgrade's does not. */
  offeredAgain({ control, atMs, inGrid }: Act): boolean {
    const current = this.#view?.controls.some((other) => placeOf(other, inGrid) === placeOf(control, inGrid));
    return (current ? now() : (this.#offered.get(placeOf(control, inGrid)) ?? 0)) > atMs + SLOWEST_DISPLAY_MS;
  }

  #claim(series: Series | undefined): Series | undefined {
    if (!series || series.look === this.#looks) return undefined;
    series.look = this.#looks;
    return series;
  }

  /** A number keeps its identity when only its place changes, or only its wording, as from `1 coin` to `2 coins`. */
  #movedOrReworded(reading: Reading): Series | undefined {
    const units = unitsIn(reading.caption);
    const gone = this.series.filter(({ look, reading: old }) => look !== this.#looks && old.amount === reading.amount);
    return (
      gone.find(
        ({ reading: old }) =>
          old.key === reading.key &&
          (/^#[^/]*:0\.0$/.test(old.key) || unitsIn(old.caption).some((unit) => units.includes(unit))),
      ) ??
      gone.find(
        ({ reading: old }) => old.caption === reading.caption && old.caption !== '' && !old.within && !reading.within,
      )
    );
  }

  #open(reading: Reading, message: boolean): Series | undefined {
    if (this.series.length >= MOST_SERIES) return undefined;
    const value = /^(?:de|es|it|pt|nl|tr|id|da)/.test(document.documentElement.lang)
      ? (reading.otherValue ?? reading.value)
      : reading.value;
    const series = {
      reading,
      first: value,
      value,
      moves: [],
      firstSeenMs: now(),
      message,
      shownMs: 0,
      look: this.#looks,
      drifts: 0,
    };
    this.series.push(series);
    this.#byName.set(nameOf(reading), series);
    this.#byReading.set(reading, series);
    return series;
  }

  #update(series: Series, reading: Reading, prompt: boolean, watched: boolean): void {
    series.reading = reading;
    this.#byName.set(nameOf(reading), series);
    this.#byReading.set(reading, series);
    const [from, to] = [series.value, valueNear(reading, series.value)];
    if (Object.is(from, to)) return;
    series.value = to;
    // It changed while it was out of sight, so not by the press that brought it back.
    if (!watched) return void series.moves.push({ atMs: now(), from, to, prompt: false });

    const previous = series.moves.at(-1);
    const tweening =
      previous && to < from && previous.to < previous.from && !previous.prompt && now() - previous.atMs <= TWEEN_GAP_MS;
    const last = this.acts.at(-1);
    const act = tweening ? previous.act : last && now() - last.atMs <= SLOWEST_DISPLAY_MS ? last : undefined;
    series.moves.push({ atMs: now(), from, to, act, prompt });
    if (!prompt) series.drifts++;
    if (act && (prompt || to < from)) act.changes.set(series, (act.changes.get(series) ?? 0) + to - from);
  }

  #noteOffer(control: Control): void {
    if (!this.#known.has(control)) {
      this.#known.add(control);
      // The rows of a shop are alike too, but for their prices.
      const { tagged, price } = offerOf(control);
      const face = `${control.group}|${skeleton(control.around)}|${tagged && price}`;
      const twin = this.#alike.get(face);
      if (twin === undefined) this.#alike.set(face, control.key);
      else if (twin !== control.key) this.#grids.add(control.group);
    }
    this.#offered.set(placeOf(control, this.inGrid(control)), now());
  }
}

function nameOf({ key, caption }: Reading): string {
  return `${key}|${caption}`;
}

function placeOf({ key, group, around }: Control, inGrid: boolean): string {
  return `${inGrid ? group : key}|${around}`;
}
