// The search: it tries everything once, then by chance, favouring what has done something. It reads no words.
import { reach } from '@benchpipe/page/hand/reach';
import { nameOf } from '@benchpipe/page/log/describe';
import { act, note, observe } from '@benchpipe/page/log/log';
import { hash } from '@benchpipe/page/sight/parts';
import { now } from '@benchpipe/page/world/clock';
import { seeded } from '@benchpipe/page/world/random';
import type { SearchReport } from '../notes.ts';
import { blindPresses, type Option, otherGestures, pressOn, usable } from './options.ts';

/** What a gesture did: moved the game on, changed what is chosen or on show, or nothing. */
export type Outcome = 'work' | 'change' | 'nothing';

interface Tally {
  /** A running mean of its rewards. */
  worth: number;
  misses: number;
  triedAtMs: number;
  hasWorked: boolean;
}

const REWARD: Record<Outcome, number> = { work: 1, change: 0.3, nothing: 0 };
/** How much of an option's worth comes from its latest try. */
const RECENCY = 0.3;
/** What has worked once is tried at least this eagerly, since its time may come again. */
const LEAST_PROVEN_WEIGHT = 0.2;
const UNLIKELY_WEIGHT = 0.3;
/** Misses count half after this long: a sell button does nothing until there is something to sell. */
const FORGIVEN_MS = 6000;
/** A covered control is not aimed at again for this long, unless something changes. */
const BLOCKED_MS = 1500;
/** What has only just appeared does not keep a search from being exhausted. */
const NEW_MS = 5000;
const MOST_NAMED = 3;
const MOST_IN_A_SWEEP = 160;

export class Search {
  readonly random: () => number;
  readonly #tallies = new Map<string, Tally>();
  readonly #firstOffered = new Map<string, number>();
  readonly #blockedUntil = new Map<string, number>();
  readonly #everBlocked = new Set<string>();
  readonly #used = { controls: new Set<string>(), gestures: new Set<string>(), found: new Set<number>() };
  #offered: Option[] = [];

  constructor(seed: number) {
    this.random = seeded(seed);
  }

  everyOption(): Option[] {
    const view = observe();
    return [
      ...usable(view.controls).map(pressOn),
      ...otherGestures(view, this.random),
      ...blindPresses(view, this.random),
    ];
  }

  hasWorked({ kind }: Option): boolean {
    return this.#tallies.get(kind)?.hasWorked === true;
  }

  isOpen({ subject, to }: Option): boolean {
    return [subject, to].every((control) => !control || now() >= (this.#blockedUntil.get(control.key) ?? 0));
  }

  /** Something never tried, as a rule. Nothing where all options have come to nothing of late. */
  pick(options: Option[]): Option | undefined {
    const open = this.offer(options);
    const fresh = open.filter(({ kind }) => !this.#tallies.has(kind));
    // Where there is no end of new things, what is known to work must still get its turns.
    const first = fresh.find(({ isLikely }) => isLikely) ?? fresh[0];
    if (first && (fresh.length === open.length || this.random() < 0.5)) return first;
    const weights = open.map((option) => this.#weightOf(option));
    let left =
      this.random() *
      Math.max(
        1,
        weights.reduce((sum, weight) => sum + weight, 0),
      );
    for (const [at, option] of open.entries()) {
      left -= weights[at] ?? 0;
      if (left < 0) return option;
    }
    return first;
  }

  /** Notes what could be done now, and gives what is not known to be covered. */
  offer(options: Option[]): Option[] {
    this.#offered = options;
    for (const { kind } of options) if (!this.#firstOffered.has(kind)) this.#firstOffered.set(kind, now());
    return options.filter((option) => this.isOpen(option));
  }

  /** Undefined says that it was out of reach. */
  learn({ kind, subject, action, control }: Option, outcome: Outcome | undefined): void {
    if (!outcome) {
      this.#blockedUntil.set(subject.key, now() + BLOCKED_MS);
      this.#everBlocked.add(kind);
      return;
    }
    const { worth = REWARD[outcome], misses = 0, hasWorked = false, triedAtMs = now() } = this.#tallies.get(kind) ?? {};
    this.#tallies.set(kind, {
      worth: worth + RECENCY * (REWARD[outcome] - worth),
      misses: outcome === 'nothing' ? forgiven(misses, triedAtMs) + 1 : 0,
      triedAtMs: now(),
      hasWorked: hasWorked || outcome === 'work',
    });
    if (control && !control.doubtful) this.#used.controls.add(control.key);
    this.#used.gestures.add(action);
    // Once may be chance, on a page that moves by itself.
    if (outcome === 'work' && hasWorked && worth > RECENCY && !subject.spot)
      this.#used.found.add(hash(subject.group.replace(/\d/g, ''), 0));
  }

  /** What was covered may be in reach now. */
  unblock(): void {
    this.#blockedUntil.clear();
  }

  isBlocked(key: string): boolean {
    return this.#blockedUntil.has(key);
  }

  /** `graceMs` is for a play in which new things keep coming. */
  report(thorough: boolean, graceMs = NEW_MS): SearchReport {
    const isOwed = ({ kind }: Option): boolean =>
      !this.#tallies.has(kind) &&
      !this.#everBlocked.has(kind) &&
      now() - (this.#firstOffered.get(kind) ?? 0) >= graceMs;
    const owed = thorough ? this.#offered.filter(isOwed) : [];
    const names = owed.map(({ action, control, value }) => `a ${action} on "${control ? nameOf(control) : value}"`);
    const field = this.#offered.find(
      (option) => option.isOpenEnded && option.isLikely && !this.#everBlocked.has(option.kind),
    )?.control;
    if (thorough && field) names.unshift(`every command that "${nameOf(field)}" may take`);
    const { controls, gestures, found } = this.#used;
    return {
      controls: controls.size,
      gestures: [...gestures],
      untried: names.slice(0, MOST_NAMED),
      found: [...found],
      thorough,
    };
  }

  #weightOf({ kind, isLikely, holdMs = 0 }: Option): number {
    const { worth, misses, hasWorked, triedAtMs } = this.#tallies.get(kind) ?? {};
    if (hasWorked) return LEAST_PROVEN_WEIGHT + (worth ?? 0);
    const hope = Math.max(worth ?? 1, 1 / (1 + forgiven(misses ?? 0, triedAtMs ?? now())) ** 2 / 2);
    // A hold costs as much game time as a dozen presses.
    return (hope * (isLikely ? 1 : UNLIKELY_WEIGHT)) / (1 + holdMs / 250);
  }
}

function forgiven(misses: number, sinceMs: number): number {
  return misses * 0.5 ** ((now() - sinceMs) / FORGIVEN_MS);
}

/**
 * Tries each thing that a person could do once, until `isDone`, which is handed each gesture to make. It notes the
 * search that it made, and says whether it was cut short by `isDone`.
 */
export async function sweep(
  isDone: (option: Option, perform: () => Promise<boolean>) => Promise<boolean>,
): Promise<boolean> {
  const search = new Search(1);
  const tried = new Set<string>();
  // Random spots on a covered canvas never run out, so all that are on one element are blocked together.
  const blocked = new Set<Element>();
  // Controls that look alike may differ, so each gets a press once every kind has had one.
  const nameOfPress = ({ action, subject, kind }: Option): string =>
    action === 'press' && !subject.doubtful ? subject.key : kind;
  for (let made = 0; made < MOST_IN_A_SWEEP; ) {
    search.unblock();
    const open = search.offer(search.everyOption()).filter(({ subject }) => !blocked.has(subject.element));
    const option = open.find(({ kind }) => !tried.has(kind)) ?? open.find((one) => !tried.has(nameOfPress(one)));
    if (!option) break;
    const { control } = option;
    if (control && !('element' in reach(control, observe().controls))) {
      search.learn(option, undefined);
      blocked.add(control.element);
      continue;
    }
    made++;
    const perform = async (): Promise<boolean> => {
      const turn = await act(option);
      search.learn(option, turn && 'nothing');
      tried.add(option.kind).add(nameOfPress(option));
      if (turn && observe() !== turn.before) blocked.clear();
      return turn !== undefined;
    };
    if (await isDone(option, perform)) return true;
  }
  note({ search: search.report(true, 0) });
  return false;
}
