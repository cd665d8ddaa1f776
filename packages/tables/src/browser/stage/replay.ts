// One recorded play, run again: a frame for each load, and a fresh start for each jump back.
import type { Play, Step } from '@benchpipe/records';
import type { FromFrame, OpenedGame, Orders } from '../messages.ts';
import { Frame } from './frame.ts';

export class Replay {
  /** The step that was begun last. */
  index = -1;
  #frame?: Frame;
  #progress = '';
  #orders: Orders;

  constructor(
    readonly game: OpenedGame,
    readonly play: Play,
    orders: Orders,
    readonly hear: (message: FromFrame) => void,
  ) {
    this.#orders = orders;
    this.#load(0, 0);
  }

  get orders(): Orders {
    return this.#orders;
  }

  order(changes: Partial<Orders>): void {
    this.#orders = { ...this.#orders, ...changes };
    this.#frame?.send({ benchpipe: 'orders', ...this.#orders });
    if (changes.isTakenOver) this.#frame?.element.focus();
  }

  /** For a game that the reader has taken over. Its clock goes on. */
  async reload(): Promise<void> {
    this.#load(this.play.steps.length, Number(await this.#frame?.leave()) || (this.play.steps[this.index]?.ms ?? 0));
  }

  close(): void {
    this.#frame?.remove();
  }

  /** The load that begins with step `first`. */
  #load(first: number, sinceMs: number): void {
    const { game } = this;
    const end = this.play.steps.findIndex(({ action }, at) => at > first && action === 'reload');
    const contents = {
      game,
      progress: this.#progress,
      load: { seed: game.seed, sinceMs, isAction: this.play.isAction },
    };
    let loads = 0;
    this.#frame?.remove();
    this.#frame = new Frame(contents, (message) => {
      if (message.type === 'step' && this.play.steps[message.index]) this.index = message.index;
      if (message.type === 'progress') this.#progress = String(message.progress);
      else if (message.type === 'left' && end !== -1) this.#load(end, this.play.steps[end]?.ms ?? 0);
      else if (message.type !== 'ready') this.hear(message);
      else if (loads++ > 0 && !this.#orders.isTakenOver) this.#goOnAfterOwnReload();
      else this.#begin(this.play.steps.slice(first, end === -1 ? undefined : end + 1), first);
    });
  }

  #begin(steps: Step[], first: number): void {
    this.order(this.#orders);
    this.#frame?.send({ benchpipe: 'steps', steps, first });
  }

  /** A frame with no origin cannot be kept from reloading itself, as the page was when it was judged. */
  #goOnAfterOwnReload(): void {
    const reload = this.play.steps.findIndex(({ action }, at) => at > this.index && action === 'reload');
    if (reload !== -1 && reload === this.index + 1) this.#load(reload, this.play.steps[reload]?.ms ?? 0);
    else {
      this.hear({ type: 'differs', index: this.index, how: 'the game has reloaded itself' });
      this.hear({ type: 'still', isOver: true });
    }
  }
}
