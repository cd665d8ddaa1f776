// What the player has learnt about each control, and so when it is worth pressing again.
import { skeleton } from '@benchpipe/page/sight/numbers';
import { hash } from '@benchpipe/page/sight/parts';
import type { Control } from '@benchpipe/page/sight/view';
import { now } from '@benchpipe/page/world/clock';
import type { Effect } from './effects.ts';
import { offerOf } from './offers.ts';
import { faceOf, isPlot, placeOf } from './plots.ts';

interface Tally {
  tries: number;
  wins: number;
  /** Presses in a row that came to nothing. */
  misses: number;
  notBefore: number;
}

const FIRST_DELAY_MS = 250;
/** The longest waits: for what has worked before, for what may yet earn, for what never has worked, and for what may be no control at all. */
const LONGEST_DELAY_MS = { proven: 1500, mayEarn: 3000, unproven: 12_000, doubtful: 30_000 };
/** After this many misses in a row, what never worked is left alone wherever it is on the page. */
const MISSES_OF_A_KIND = 2;
/** A bush that ripens as it is pressed seems to answer. That happens to at most this share of presses. */
const CHANCE_WINS = 0.2;
/** A tool that has undone work this often is a shovel. */
const MOST_UNDOINGS = 2;
/** How many misses a press counts for: one that undid work, and one on what may be scenery. */
const MISS_WEIGHT = { undo: 4, scenery: 1.5 };

export class Habits {
  /** Controls that lead somewhere, and do nothing themselves. */
  readonly #switches = new Set<string>();
  readonly #records = new Map<string, Tally>();
  readonly #switchedAt = new Map<string, number>();
  readonly #worked = new Set<string>();
  readonly #proven = new Set<string>();
  /** For each tool, how often in a row it has only undone work. */
  readonly #undoing = new Map<string, number>();
  /** Tools and tabs, of which one at a time is marked as chosen. */
  readonly #selectors = new Set<string>();
  #lastChosen = '';
  /** What is chosen now. What a plot does depends on the tool in hand. */
  #mode = '';

  /** A tool can also be put in hand by some other control, so the mode is read off the page. */
  readMode(controls: Control[]): void {
    const marks = controls.filter(({ key }) => this.#selectors.has(key)).map((control) => hash(faceOf(control), 0));
    this.#mode = `${this.#lastChosen}|${marks}`;
  }

  isSwitch(control: Control): boolean {
    return this.#switches.has(control.key) || this.#switches.has(this.#kindOf(control));
  }

  hasWorked(control: Control): boolean {
    return this.#worked.has(placeOf(control));
  }

  isNew(control: Control, affordable: boolean): boolean {
    return !this.#records.has(this.#situation(control, affordable));
  }

  /** If pressing one growing bush does nothing, bushes that look the same are pressed less often too. */
  isDue(control: Control, affordable: boolean): boolean {
    if ((this.#undoing.get(this.#lastChosen) ?? 0) >= MOST_UNDOINGS && this.#lastChosen !== '' && isPlot(control))
      return false;
    const situation = this.#situation(control, affordable);
    const dud = this.#records.get(dudName(control));
    if (dud?.wins === 0 && dud.misses > MISSES_OF_A_KIND && now() < dud.notBefore) return false;
    const shared = this.#records.get(situation);
    if (
      shared &&
      shared.wins <= shared.tries * CHANCE_WINS &&
      shared.misses >= MISSES_OF_A_KIND &&
      now() < shared.notBefore
    )
      return false;
    return now() >= (this.#records.get(`${control.key}|${situation}`)?.notBefore ?? 0);
  }

  /** Until it has earned, any control may be the one that sells. */
  learn(control: Control, affordable: boolean, effect: Effect, hasEarned: boolean): void {
    const kind = this.#kindOf(control);
    const situation = this.#situation(control, affordable);
    if (effect === 'select' || effect === 'toggle' || effect === 'view') {
      this.#switches.add(effect === 'select' && !isPlot(control) ? control.key : kind);
      this.#switchedAt.set(control.key, now());
      if (effect === 'select' && !isPlot(control)) this.#selectors.add(control.key);
      if (effect !== 'view')
        this.#lastChosen = `${control.key}|${control.element.localName === 'select' || effect === 'toggle' ? faceOf(control) : ''}`;
      return;
    }
    if (effect === 'undo' && isPlot(control))
      this.#undoing.set(this.#lastChosen, (this.#undoing.get(this.#lastChosen) ?? 0) + 1);
    if (effect === 'work') {
      this.#undoing.delete(this.#lastChosen);
      this.#switches.delete(kind);
      this.#proven.add(kind);
      this.#worked.add(placeOf(control));
    }
    if (control.spot || control.doubtful)
      this.#score(this.#record(dudName(control)), effect === 'work', LONGEST_DELAY_MS.doubtful, MISS_WEIGHT.scenery);
    const shared = this.#record(situation);
    for (const record of [shared, this.#record(`${control.key}|${situation}`)]) {
      const longest =
        LONGEST_DELAY_MS[
          shared.wins > 0 || offerOf(control).says === 'sell'
            ? 'proven'
            : control.doubtful || control.spot
              ? 'doubtful'
              : hasEarned || isPlot(control)
                ? 'unproven'
                : 'mayEarn'
        ];
      this.#score(record, effect === 'work', longest, effect === 'undo' ? MISS_WEIGHT.undo : 1);
    }
  }

  /** Whether a press has ever done something to a control that looked like this. */
  isProven(control: Control): boolean {
    return this.#proven.has(this.#kindOf(control));
  }

  /** Switches in the order to try them, least recently used first. With `stuck`, even those that have led to nothing of late. */
  nextSwitches(controls: Control[], stuck: boolean): Control[] {
    const due = (control: Control): boolean => now() >= this.#route(control).notBefore;
    const harmful = (control: Control): boolean =>
      (this.#undoing.get(`${control.key}|`) ?? 0) >= MOST_UNDOINGS && !isPlot(control);
    const usedAt = (control: Control): number => this.#switchedAt.get(control.key) ?? -1;
    const switches = controls.filter(
      (control) => this.isSwitch(control) && !harmful(control) && (stuck || due(control)),
    );
    return switches.sort((a, b) => Number(due(b)) - Number(due(a)) || usedAt(a) - usedAt(b));
  }

  /** Notes whether taking a switch led to any work. */
  learnRoute(control: Control, fruitful: boolean): void {
    const record = this.#route(control);
    this.#switchedAt.set(control.key, now());
    this.#score(record, fruitful, LONGEST_DELAY_MS[record.wins > 0 ? 'proven' : 'unproven'], 1);
  }

  #route(control: Control): Tally {
    return this.#record(`to ${control.key}|${skeleton(control.label)}`);
  }

  #score(record: Tally, won: boolean, longestMs: number, weight: number): void {
    record.tries++;
    record.wins += Number(won);
    record.misses = won ? 0 : record.misses + weight;
    record.notBefore = won ? 0 : now() + Math.min(longestMs, FIRST_DELAY_MS * 2 ** record.misses);
  }

  #record(name: string): Tally {
    const record = this.#records.get(name) ?? { tries: 0, wins: 0, misses: 0, notBefore: 0 };
    this.#records.set(name, record);
    return record;
  }

  #kindOf(control: Control): string {
    return `${placeOf(control)}|${faceOf(control)}`;
  }

  #situation(control: Control, affordable: boolean): string {
    return `${this.#kindOf(control)}|${affordable}|${this.#mode}`;
  }
}

/** Scenery does nothing whichever tool is in hand. A patch of canvas that is painted anew gets another chance. */
function dudName({ key, label, looks }: Control): string {
  return `dud ${key}|${skeleton(label)}|${looks}`;
}
