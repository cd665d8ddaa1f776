import { costOf, type Price } from '@benchpipe/prices';
import type { Tokens } from '@benchpipe/records';
import type { Agent } from '../agent.ts';
import type { Report, Request } from './reports.ts';
import { addUsage, type Usage } from './usage.ts';

/** Adds up an agent's reports, and keeps where its conversation stands. */
export class Meter {
  state: Report['state'];
  text: string | undefined;
  activity = 'starting';
  conversation?: string;
  /** `ran` once any command has. */
  shell: Report['shell'];
  priceSource?: Price['source'];
  /** The latest request, and the tokens of the latest response. */
  request?: Request;
  lastTokens?: Tokens;
  #settled: Usage = {};
  #estimate?: Usage;
  #fallback: Usage = {};
  readonly #price?: Price;
  readonly #agent: Agent['kind'];

  constructor(price: Price | undefined, agent: Agent['kind']) {
    this.#price = price;
    this.#agent = agent;
    this.priceSource = price?.source;
  }

  get usage(): Usage {
    return addUsage(this.#settled, this.#estimate ?? this.#fallback);
  }

  add({ usage, tally, state, text, activity, isNested, request, shell, conversation }: Report): void {
    if (usage) this.#count(isNested && usage.costUsd ? usage : this.#priced(usage), tally);
    if (this.shell !== 'ran') this.shell = shell ?? this.shell;
    this.request = request ?? this.request;
    this.conversation ??= conversation;
    if (!state) return;
    this.lastTokens = usage?.tokens;
    this.state = state;
    this.text = text;
    this.activity = state === 'failed' ? 'provider error' : (activity ?? state);
  }

  #count(usage: Usage, tally: Report['tally']): void {
    if (tally === 'estimate') this.#estimate = addUsage(this.#estimate ?? {}, usage);
    else if (tally === 'fallback') this.#fallback = addUsage(this.#fallback, usage);
    else this.#settled = addUsage(this.#settled, usage);
    if (tally === 'total') this.#estimate = undefined;
  }

  /**
   * A command's cost is taken for the bill. An agent's is tokens times its own list of prices, so a price that the user
   * gave comes first. Without a price, a cost of 0 only says that the agent knew none either.
   */
  #priced(usage: Usage): Usage {
    const { tokens, costUsd } = usage;
    const [price, agent] = [this.#price, this.#agent];
    if (price?.source === 'pi') return usage;
    const isGiven = price && price.source !== 'genai-prices' && price.source !== agent;
    if (costUsd && !isGiven && (agent === 'claude' || agent === 'opencode')) {
      this.priceSource = agent;
      return { tokens, costUsd, listCostUsd: costUsd };
    }
    if (!price || !tokens) return costUsd ? usage : { tokens };
    const listCostUsd = costOf(tokens, price);
    return { tokens, costUsd: (agent === 'command' && costUsd) || listCostUsd, listCostUsd };
  }
}
