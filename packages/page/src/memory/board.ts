import { press } from '../hand/press.ts';
import { aimAt } from '../hand/starters.ts';
import { isWithin, parentOf } from '../sight/changes.ts';
import { type Layer, layersOf, linesOf } from '../sight/layers.ts';
import { look } from '../sight/look.ts';
import { now } from '../world/clock.ts';
import { setup } from '../world/link.ts';
import { watch } from '../world/watch.ts';
import { findCards } from './cards.ts';
import { type Face, faceOf } from './face.ts';
import type { Numbers } from './trace.ts';

/** A card that is turned by a script shows its face half-way through. */
export const TURN_MS = 700;
/** A game may hold its cards for a while after a pair. */
const PRESSES_PER_TURN = 5;

/** The cards of one deal, by their places, however often the page rebuilds them. */
export class Board {
  readonly backs: Face[];
  readonly captions: Record<string, string> = {};
  /** What tells a turned card from its back, as the first one showed. */
  sign: 'content' | 'blank' | 'paint' = 'content';
  /** The text of what was in the way of the last press. */
  cover?: string;
  #cards: Element[];
  readonly #paths: number[][];

  constructor(cards: Element[]) {
    this.#cards = cards;
    this.#paths = cards.map(pathOf);
    this.backs = cards.map(faceOf);
  }

  get places(): number[] {
    return [...this.backs.keys()];
  }

  get cards(): Element[] {
    if (this.#cards.every((card) => card.isConnected)) return this.#cards;
    const found = this.#cards.map((card, place) => {
      const heir = card.isConnected ? card : elementAt(this.#paths[place] ?? []);
      // A card that was removed leaves its place to its neighbour, which is no heir.
      return heir && !this.#cards.includes(heir) ? heir : card;
    });
    const fresh = found.some((card) => card.isConnected) ? [] : findCards();
    this.#cards = fresh.length === found.length ? fresh : found;
    return this.#cards;
  }

  card(place: number): Element {
    return this.cards[place] as Element;
  }

  face(place: number): Face {
    return faceOf(this.card(place));
  }

  /** `blank` is neither: the card is gone, or shows no face and is not as it was. */
  state(place: number): 'up' | 'down' | 'blank' {
    const [{ content, paint }, back] = [this.face(place), this.backs[place] as Face];
    if (content === back.content && paint === back.paint) return 'down';
    if (!content && !paint) return 'blank';
    if (this.sign === 'paint') return 'up';
    return content !== back.content && (content !== '' || this.sign === 'blank') ? 'up' : 'blank';
  }

  async press(place: number): Promise<void> {
    const target = aimAt(this.card(place));
    const cover = 'element' in target ? undefined : target.cover;
    this.cover = cover && !isWithin(this.card(place), cover) ? linesOf(layersOf(cover)).join(' ') : undefined;
    if (!('element' in target)) return;
    await press(setup.layout ? target : { ...target, element: this.face(place).top ?? target.element });
  }

  /** Presses a card until it turns. Gives the time of the press that did it. */
  async turn(place: number): Promise<number | undefined> {
    for (let presses = 0; presses < PRESSES_PER_TURN; presses++) {
      const [pressedAt, before] = [now(), this.state(place)];
      await this.press(place);
      if ((await watch(TURN_MS, () => this.state(place) === 'up')) || this.state(place) !== before) return pressedAt;
    }
    return undefined;
  }

  /** All that is painted around the cards. */
  surroundings(): Layer[] {
    return layersOf(document.documentElement, new Set(this.cards));
  }

  numbers(): Numbers {
    const { cards } = this;
    const readings = look().readings.filter(({ element }) => !cards.some((card) => isWithin(element, card)));
    for (const { key, caption } of readings) this.captions[key] ??= caption;
    return Object.fromEntries(readings.map(({ key, value }) => [key, value]));
  }
}

function pathOf(element: Element): number[] {
  const parent = parentOf(element) as Element | undefined;
  return parent?.children ? [...pathOf(parent), [...parent.children].indexOf(element)] : [];
}

function elementAt(path: number[]): Element | undefined {
  return path.reduce<ParentNode | undefined>((at, index) => at?.children[index], document) as Element | undefined;
}
