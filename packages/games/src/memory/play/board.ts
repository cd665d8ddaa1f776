import { addressOf, elementAt } from '@benchpipe/page/hand/address';
import { controlFor, reach } from '@benchpipe/page/hand/reach';
import { act, observe } from '@benchpipe/page/log/log';
import { isWithin } from '@benchpipe/page/sight/changes';
import { type Layer, layersOf, linesOf } from '@benchpipe/page/sight/layers';
import { watch } from '@benchpipe/page/sight/watch';
import { now } from '@benchpipe/page/world/clock';
import { setup } from '@benchpipe/page/world/link';
import type { Numbers } from '../notes.ts';
import { findCards } from './cards.ts';
import { type Face, faceOf } from './face.ts';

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
  readonly #addresses: string[];

  constructor(cards: Element[]) {
    this.#cards = cards;
    this.#addresses = cards.map((card) => addressOf(card, { byId: false }));
    this.backs = cards.map(faceOf);
  }

  get places(): number[] {
    return [...this.backs.keys()];
  }

  get cards(): Element[] {
    if (this.#cards.every((card) => card.isConnected)) return this.#cards;
    const found = this.#cards.map((card, place) => {
      const heir = card.isConnected ? card : elementAt(this.#addresses[place]);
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
    observe();
    const control = { ...controlFor(this.card(place)), label: `card ${place + 1}` };
    const target = reach(control);
    const cover = 'element' in target ? undefined : target.cover;
    this.cover = cover && !isWithin(this.card(place), cover) ? linesOf(layersOf(cover)).join(' ') : undefined;
    if (!('element' in target)) return;
    await act({
      action: 'press',
      control: setup.layout ? control : { ...control, element: this.face(place).top ?? control.element },
    });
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
    const readings = observe().readings.filter(({ element }) => !cards.some((card) => isWithin(element, card)));
    for (const { key, caption } of readings) this.captions[key] ??= caption;
    return Object.fromEntries(readings.map(({ key, value }) => [key, value]));
  }
}
