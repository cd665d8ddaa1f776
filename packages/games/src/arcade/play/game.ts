// One game from its first moment: what is on the field, the score, and whether it is over.
import { beforeSending, note, observe } from '@benchpipe/page/log/log';
import { allSeries, isShowing, type Series } from '@benchpipe/page/log/series';
import { areaOf, type Box, heightOf, widthOf } from '@benchpipe/page/sight/box';
import { shorten } from '@benchpipe/page/sight/captions';
import { scene, type Thing } from '@benchpipe/page/sight/scene';
import { now, wait } from '@benchpipe/page/world/clock';
import { takeDialogs } from '@benchpipe/page/world/dialogs';
import { reloadCount } from '@benchpipe/page/world/leaving';
import { nearest, placeOf, without } from '../geometry.ts';
import type { ArcadeNotes, Controls, Input } from '../notes.ts';
import { AGAIN, ENDS, SCORE } from '../words.ts';
import { fieldOf, give } from './field.ts';
import { unspaced } from './offers.ts';
import { pausesOnShow } from './opening.ts';
import { guessScore } from './score.ts';

/** The numbers that come on show this soon were there from the start. */
const EARLY_MS = 700;

export class Game {
  things: Thing[] = [];
  /** At the look before. */
  earlier: Thing[] = [];
  /** For something long, its front. */
  avatar?: Thing;
  field: Box = fieldOf();
  score?: Series;
  start?: number;
  best = Number.NEGATIVE_INFINITY;
  over?: ArcadeNotes['over'];
  /** When anything last moved. */
  stirredAtMs: number = now();
  readonly beganAtMs: number = now();
  readonly #firstText = unspaced(observe().text);
  readonly #pauses = pausesOnShow();
  readonly #early = new Set<Series>();
  readonly #shown = new Set<Series>();
  #hasRisen = false;
  #text = '';
  #isSayingOver = false;
  #guessedFrom = '';

  constructor(
    readonly controls: Controls,
    /** A quiet game notes nothing in the steps. */
    readonly options: { isQuiet?: boolean; afterLook?: (game: Game) => void } = {},
  ) {
    takeDialogs();
    if (!options.isQuiet) beforeSending(() => (this.score ? [this.score] : []));
    this.look();
  }

  get hasScored(): boolean {
    return this.#hasRisen;
  }

  get isPaused(): boolean {
    return pausesOnShow() > this.#pauses;
  }

  async pass(ms: number): Promise<void> {
    await wait(ms);
    this.look();
  }

  async give(input: Input, holdMs?: number): Promise<void> {
    await give(input, holdMs);
    this.look();
    if (this.isPaused && !this.over && /^key (?: |Enter)$|press/.test(input)) await give(input).then(() => this.look());
  }

  look(): void {
    const { text } = observe();
    [this.earlier, this.things] = [this.things, scene()];
    if (this.things.length !== this.earlier.length || without(this.things, this.earlier).length > 0)
      this.stirredAtMs = now();
    this.#findAvatar();
    this.#readScore();
    if (text !== this.#text) this.#isSayingOver = this.endWords() !== undefined;
    this.#text = text;
    const dialog = takeDialogs().find(
      (said) => said.search(ENDS) !== -1 || said.search(AGAIN) !== -1 || SCORE.test(said),
    );
    const says = dialog ?? (this.#isSayingOver ? this.endWords() : undefined);
    if (says !== undefined) this.end({ says: shorten(says.replace(/\s+/g, ' ')) });
    if (!this.over) this.options.afterLook?.(this);
  }

  end(over: ArcadeNotes['over']): void {
    if (!this.over && !this.options.isQuiet) note({ over } satisfies Partial<ArcadeNotes>);
    this.over ??= over;
  }

  /** It has reloaded itself, with or without a word. */
  get wantsReload(): boolean {
    return reloadCount() > 0;
  }

  /** Words of a game over, or of another try, that were not on show when play began. */
  endWords(): string | undefined {
    const text = unspaced(observe().text);
    for (const words of this.isPaused ? [ENDS] : [ENDS, AGAIN]) {
      const known: string[] = this.#firstText.match(words) ?? [];
      const found = text.match(words) ?? [];
      const fresh =
        found.find((one) => !known.includes(one)) ?? (found.length > known.length ? found.at(-1) : undefined);
      if (fresh) return words === ENDS ? fresh : (this.newWords() ?? fresh);
    }
    return undefined;
  }

  newWords(): string | undefined {
    const known = new Set(this.#firstText.match(/\p{L}+/gu));
    const fresh = (unspaced(observe().text).match(/\p{L}+/gu) ?? []).filter((word) => !known.has(word)).join(' ');
    return fresh.length >= 4 ? shorten(fresh) : undefined;
  }

  #findAvatar(): void {
    const { avatar } = this.controls;
    if (!avatar) return;
    const last = this.avatar ?? avatar.box;
    let own = this.things.filter(({ kind }) => kind === avatar.kind);
    // It may flash, or change its colour as it goes.
    if (own.length === 0 && this.avatar) {
      const isAlike = (one: Thing): boolean => Math.abs(areaOf(one) / areaOf(last) - 1) < 0.4;
      const reach = 2 * Math.max(widthOf(last), heightOf(last));
      own = without(this.things, this.earlier).filter(
        (one) => isAlike(one) && Math.abs(one.left - last.left) + Math.abs(one.top - last.top) < reach,
      );
    }
    if (own.length > 1 && this.avatar) {
      const taken = new Set(this.earlier.filter(({ kind }) => kind === avatar.kind).map(placeOf));
      own = own.filter((one) => !taken.has(placeOf(one)));
    }
    const found = nearest(own, last);
    if (found && !this.avatar) this.field = fieldOf(found.element);
    this.avatar = found ?? this.avatar;
  }

  #readScore(): void {
    for (const series of allSeries.filter(isShowing)) {
      this.#shown.add(series);
      if (now() - this.beganAtMs <= EARLY_MS) this.#early.add(series);
    }
    const state = `${this.#shown.size} ${this.#early.size} ${allSeries.filter(({ moves }) => moves.length > 0).length}`;
    if (state !== this.#guessedFrom && !this.#hasRisen) {
      const score = guessScore([...this.#shown], this.#early);
      // One that first shows with the game over began at nothing.
      if (score !== this.score) this.start = score && (this.#early.has(score) ? valueAt(score, this.beganAtMs) : 0);
      this.score = score;
    }
    this.#guessedFrom = state;
    const { score, start = 0 } = this;
    if (!score || !isShowing(score) || this.over) return;
    if (score.value > this.best) this.stirredAtMs = now();
    this.best = Math.max(this.best, score.value);
    if (this.#hasRisen || !(score.value > start)) return;
    this.#hasRisen = true;
    if (!this.options.isQuiet)
      note({ rose: { name: score.name, from: start, to: score.value } } satisfies Partial<ArcadeNotes>);
  }
}

function valueAt({ first, moves }: Series, ms: number): number {
  return moves.findLast(({ atMs }) => atMs <= ms)?.to ?? first;
}
