import type { Route } from '@benchpipe/records';
import type { Report } from './reports.ts';
import { addUsage, type Usage } from './usage.ts';

/** Adds up an agent's reports, and keeps where its conversation stands. */
export class Meter {
  state: Report['state'];
  text: string | undefined;
  activity = 'starting';
  #reported: Usage = {};
  readonly #price: Route['price'];
  readonly #zeroIsUnknown: boolean;

  constructor(price: Route['price'], zeroIsUnknown: boolean) {
    this.#price = price;
    this.#zeroIsUnknown = zeroIsUnknown;
  }

  add({ usage = {}, state, text, activity }: Report): void {
    this.#reported = addUsage(this.#reported, usage);
    this.state = state;
    this.text = text;
    this.activity = state === 'failed' ? 'provider error' : (activity ?? state ?? this.activity);
  }

  get usage(): Usage {
    const { tokens, costUsd, listCostUsd } = this.#reported;
    const price = this.#price;
    if (price && tokens) {
      const listed = ((tokens.input ?? 0) * price.input + (tokens.output ?? 0) * price.output) / 1e6;
      return { tokens, costUsd: costUsd || listed, listCostUsd: listed };
    }
    return costUsd === 0 && this.#zeroIsUnknown ? { tokens } : { tokens, costUsd, listCostUsd };
  }
}
