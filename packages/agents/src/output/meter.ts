import { costOf, type Price } from '@benchpipe/prices';
import type { Tokens } from '@benchpipe/records';
import type { Report, Request } from './reports.ts';
import { addUsage, type Usage } from './usage.ts';

/** Adds up an agent's reports, and keeps where its conversation stands. */
export class Meter {
  state: Report['state'];
  text: string | undefined;
  activity = 'starting';
  usage: Usage = {};
  /** The latest request, and the tokens of the latest response. */
  request?: Request;
  lastTokens?: Tokens;
  readonly #price?: Price;
  readonly #reportsBill: boolean;

  /** `reportsBill` is false of pi, whose costs are only tokens times the prices in its own list. */
  constructor(price: Price | undefined, reportsBill: boolean) {
    this.#price = price;
    this.#reportsBill = reportsBill;
  }

  add({ usage, state, text, activity, isNested, request }: Report): void {
    if (usage) this.usage = addUsage(this.usage, isNested && usage.costUsd ? usage : this.#priced(usage));
    if (isNested) return;
    this.request = request ?? this.request;
    this.lastTokens = usage?.tokens;
    // The usage comes last, so a response that lacks it where the others had it was cut off, whatever it says.
    const isCut = !this.#reportsBill && state === 'finished' && !usage && this.usage.tokens !== undefined;
    this.state = isCut ? 'failed' : state;
    this.text = isCut ? 'its last response broke off before its usage' : text;
    this.activity = this.state === 'failed' ? 'provider error' : (activity ?? state ?? this.activity);
  }

  /** Without a price, a cost of 0 only says that the agent knew none either. */
  #priced(usage: Usage): Usage {
    const { tokens, costUsd } = usage;
    if (this.#price?.source === 'pi') return usage;
    if (!this.#price || !tokens) return costUsd ? usage : { tokens };
    const listCostUsd = costOf(tokens, this.#price);
    return { tokens, costUsd: (this.#reportsBill && costUsd) || listCostUsd, listCostUsd };
  }
}
