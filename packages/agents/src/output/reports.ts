import type { Usage } from './usage.ts';

/** What one line of an agent's output tells us. */
export interface Report {
  /** Used since the last report. */
  usage?: Usage;
  /** Where the conversation stands. An agent may retry after `failed`. */
  state?: 'working' | 'finished' | 'truncated' | 'failed';
  /** The reply, or with `failed` the reason. */
  text?: string;
  activity?: string;
  /** When the request for this response was sent, in milliseconds since 1970. */
  askedAt?: number;
}

/** The kind of entry that our extension adds to pi's session file whenever pi starts to ask. */
export const ASKING = 'benchpipe-asking';

// biome-ignore lint/suspicious/noExplicitAny: other programs' output, of which any field may be missing
type Event = Record<string, any>;

/** Reads the JSON events of pi (its session file too), claude, codex and opencode. Any other line tells nothing. */
export function reportIn(line: string): Report | undefined {
  if (!line.startsWith('{')) return undefined;
  try {
    const event: Event = JSON.parse(line);
    return fromPi(event) ?? fromClaude(event) ?? fromCodex(event) ?? fromOpencode(event);
  } catch {
    return undefined;
  }
}

const PI_STATES: Record<string, Report['state']> = { stop: 'finished', length: 'truncated', error: 'failed' };

/** Other events repeat the same usage. */
function fromPi({ type, message, customType }: Event): Report | undefined {
  if (customType === ASKING) return { state: 'working' };
  if ((type !== 'message_end' && type !== 'message') || message?.role !== 'assistant') return undefined;
  const { usage = {}, content = [], stopReason, errorMessage, timestamp } = message;
  const tool = content.findLast((part: Event) => part.type === 'toolCall')?.name;
  const state = PI_STATES[stopReason] ?? 'working';
  const tokens = { input: sum(usage.input, usage.cacheRead, usage.cacheWrite), output: sum(usage.output) };
  // pi works its cost out from listed prices, and writes zeros where the provider sent no usage.
  const cost = amount(usage.cost?.total);
  return {
    usage: tokens.input + tokens.output > 0 ? { tokens, costUsd: cost, listCostUsd: cost } : undefined,
    // pi runs the tools of any response that has them, whatever the reason that it gives for stopping.
    state: tool && state !== 'failed' ? 'working' : state,
    text: state === 'failed' ? words(errorMessage) : content.map((part: Event) => words(part.text) ?? '').join(''),
    activity: words(tool),
    askedAt: amount(timestamp),
  };
}

function fromClaude({ type, subtype, is_error, result, usage, total_cost_usd }: Event): Report | undefined {
  if (type !== 'result') return undefined;
  const tokens = usage && {
    input: sum(usage.input_tokens, usage.cache_creation_input_tokens, usage.cache_read_input_tokens),
    output: sum(usage.output_tokens),
  };
  const state = /^error_max_/.test(subtype) ? 'truncated' : is_error ? 'failed' : 'finished';
  return { usage: { tokens, costUsd: amount(total_cost_usd) }, state, text: words(result) };
}

function fromCodex({ type, usage, error }: Event): Report | undefined {
  if (type === 'turn.failed') return { state: 'failed', text: words(error?.message) };
  if (type !== 'turn.completed') return undefined;
  const tokens = usage && { input: sum(usage.input_tokens), output: sum(usage.output_tokens) };
  return { usage: { tokens }, state: 'finished' };
}

function fromOpencode({ type, part, error }: Event): Report | undefined {
  if (type === 'error' && error)
    return { state: 'failed', text: words(error.data?.message ?? error.message ?? error.name) };
  if (type !== 'step_finish') return undefined;
  const { input, output, reasoning, cache } = part.tokens;
  const tokens = {
    input: sum(input, cache?.read, cache?.write),
    output: sum(output, reasoning),
    reasoning: sum(reasoning),
  };
  return { usage: { tokens, costUsd: amount(part.cost) }, state: part.reason === 'stop' ? 'finished' : 'working' };
}

function amount(value: unknown): number | undefined {
  return typeof value === 'number' && Number.isFinite(value) && value >= 0 ? value : undefined;
}

function sum(...values: unknown[]): number {
  return values.reduce<number>((total, value) => total + (amount(value) ?? 0), 0);
}

function words(value: unknown): string | undefined {
  return typeof value === 'string' ? value : undefined;
}
