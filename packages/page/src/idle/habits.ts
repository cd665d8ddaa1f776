// What the player has learnt about each control, and so when it is worth pressing again.
import { skeleton } from '../sight/numbers.ts';
import { hash } from '../sight/parts.ts';
import type { Control } from '../sight/view.ts';
import { now } from '../world/clock.ts';
import { type Effect, faceOf } from './effects.ts';
import type { Ledger } from './ledger.ts';

interface Tally {
  wins: number;
  /** Presses in a row that came to nothing. */
  misses: number;
  notBefore: number;
}

const FIRST_DELAY_MS = 250;
/** The longest waits: for what has worked before, for what never has, and for what may be no control at all. */
const LONGEST_DELAY_MS = { proven: 1200, unproven: 6000, doubtful: 20_000 };

export class Habits {
  readonly #ledger: Ledger;
  readonly #patience: number;
  /** Controls that lead somewhere, and do nothing themselves. */
  readonly #switches = new Set<string>();
  readonly #records = new Map<string, Tally>();
  readonly #switchedAt = new Map<string, number>();
  readonly #worked = new Set<string>();
  /** For each tool, how often in a row it has only undone work. */
  readonly #undoing = new Map<string, number>();
  /** Tools and tabs, of which one at a time is marked as chosen. */
  readonly #selectors = new Set<string>();
  #lastChosen = '';
  /** What is chosen now. What a plot does depends on the tool in hand. */
  #mode = '';

  /** `patience` scales every wait. */
  constructor(ledger: Ledger, patience: number) {
    this.#ledger = ledger;
    this.#patience = patience;
  }

  /** A tool can also be put in hand by some other control, so the mode is read off the page. */
  readMode(controls: Control[]): void {
    const marks = controls.filter(({ key }) => this.#selectors.has(key)).map((control) => hash(faceOf(control), 0));
    this.#mode = `${this.#lastChosen}|${marks}`;
  }

  isSwitch(control: Control): boolean {
    return this.#switches.has(control.key) || this.#switches.has(this.#kindOf(control));
  }

  hasWorked(control: Control): boolean {
    return this.#worked.has(this.#placeOf(control));
  }

  isNew(control: Control, affordable: boolean): boolean {
    return !this.#records.has(this.#situation(control, affordable));
  }

  /** Plots that look alike share a lesson: once a growing bush has ignored presses, so will the others. */
  isDue(control: Control, affordable: boolean): boolean {
    if ((this.#undoing.get(this.#lastChosen) ?? 0) >= 2 && this.#lastChosen !== '' && this.#ledger.inGrid(control))
      return false;
    const situation = this.#situation(control, affordable);
    const dud = this.#records.get(dudName(control));
    if (dud?.wins === 0 && dud.misses >= 3 && now() < dud.notBefore) return false;
    const shared = this.#records.get(situation);
    if (shared && shared.wins === 0 && shared.misses >= 3 && now() < shared.notBefore) return false;
    return now() >= (this.#records.get(`${control.key}|${situation}`)?.notBefore ?? 0);
  }

  learn(control: Control, affordable: boolean, effect: Effect): void {
    const kind = this.#kindOf(control);
    const situation = this.#situation(control, affordable);
    if (effect === 'select' || effect === 'toggle' || effect === 'view') {
      this.#switches.add(effect === 'select' && !this.#ledger.inGrid(control) ? control.key : kind);
      this.#switchedAt.set(control.key, now());
      if (effect === 'select' && !this.#ledger.inGrid(control)) this.#selectors.add(control.key);
      if (effect !== 'view')
        this.#lastChosen = `${control.key}|${control.element.localName === 'select' || effect === 'toggle' ? faceOf(control) : ''}`;
      return;
    }
    if (effect === 'undo' && this.#ledger.inGrid(control))
      this.#undoing.set(this.#lastChosen, (this.#undoing.get(this.#lastChosen) ?? 0) + 1);
    if (effect === 'work') {
      this.#undoing.delete(this.#lastChosen);
      this.#switches.delete(kind);
      this.#worked.add(this.#placeOf(control));
    }
    if (control.spot || control.doubtful)
      this.#score(this.#record(dudName(control)), effect === 'work', LONGEST_DELAY_MS.doubtful, 1.5);
    const shared = this.#record(situation);
    for (const record of [shared, this.#record(`${control.key}|${situation}`)]) {
      const longest =
        LONGEST_DELAY_MS[
          shared.wins > 0 ? 'proven' : control.doubtful || (control.spot && record.misses > 5) ? 'doubtful' : 'unproven'
        ];
      this.#score(record, effect === 'work', longest, effect === 'undo' ? 4 : 1);
    }
  }

  /** Switches in the order to try them, least recently used first. With `stuck`, even those that have led to nothing of late. */
  nextSwitches(controls: Control[], stuck: boolean): Control[] {
    const due = (control: Control): boolean => now() >= this.#route(control).notBefore;
    const harmful = (control: Control): boolean =>
      (this.#undoing.get(`${control.key}|`) ?? 0) >= 2 && !this.#ledger.inGrid(control);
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
    record.wins += Number(won);
    record.misses = won ? 0 : record.misses + weight;
    record.notBefore = won ? 0 : now() + this.#patience * Math.min(longestMs, FIRST_DELAY_MS * 2 ** record.misses);
  }

  #record(name: string): Tally {
    const record = this.#records.get(name) ?? { wins: 0, misses: 0, notBefore: 0 };
    this.#records.set(name, record);
    return record;
  }

  #placeOf(control: Control): string {
    return this.#ledger.inGrid(control) ? control.group : control.key;
  }

  #kindOf(control: Control): string {
    return `${this.#placeOf(control)}|${faceOf(control)}`;
  }

  #situation(control: Control, affordable: boolean): string {
    return `${this.#kindOf(control)}|${affordable}|${this.#mode}`;
  }
}

/** Scenery does nothing whichever tool is in hand. A patch of canvas that is painted anew gets another chance. */
function dudName({ key, label, looks }: Control): string {
  return `dud ${key}|${skeleton(label)}|${looks}`;
}
