import { endingOf } from '@benchpipe/records/finish';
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
  /** The usage is a tool's, whose model may have another price. */
  isNested?: boolean;
  request?: Request;
}

/** What our extension saw of a request that pi is about to send. */
export interface Request {
  /** Absent where the request says nothing of it. */
  effort?: string;
  maxTokens?: number;
  /** It is the money left that set `maxTokens`. */
  byCost?: boolean;
}

/** The kind of entry that our extension writes whenever pi starts to ask. Its data is a `Request`. */
export const ASKING = 'benchpipe-asking';

export const EMPTY_RESPONSE = 'it sent an empty response, with no usage';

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
function fromPi(event: Event): Report | undefined {
  const { type, message, customType, data } = event;
  if (customType === ASKING) return { state: 'working', request: data && requestOf(data) };
  const isMessage = type === 'message_end' || type === 'message';
  if (isMessage && message?.role === 'assistant') return fromResponse(message);
  // Newer pi also pays for the models that tools call, for summaries of the conversation and for keeping a cache warm.
  const nested = isMessage ? message?.usage : type === 'compaction_end' ? event.result?.usage : undefined;
  const usage = piUsage(nested ?? (['usage', 'compaction', 'branch_summary'].includes(type) ? event.usage : undefined));
  return usage && { usage, isNested: true };
}

function fromResponse({ usage: reported, content = [], stopReason, errorMessage, timestamp }: Event): Report {
  const usage = piUsage(reported);
  const tool = content.findLast((part: Event) => part.type === 'toolCall')?.name;
  const text = content.map((part: Event) => words(part.text) ?? '').join('');
  // A router that has lost its provider may still say "stop", and pi takes its word.
  if (stopReason === 'stop' && !usage && !tool && text.trim() === '') return { state: 'failed', text: EMPTY_RESPONSE };
  // pi calls every finish reason that it does not know an error, and some are the model's own doing.
  const ending = endingOf(/finish_reason: (\w+)/.exec(words(errorMessage) ?? '')?.[1] ?? '');
  const state =
    ending === 'out of tokens' || ending === 'filtered' ? 'truncated' : (PI_STATES[stopReason] ?? 'working');
  return {
    usage,
    // pi runs the tools of any response that has them, whatever the reason that it gives for stopping.
    state: tool && state !== 'failed' ? 'working' : state,
    text: state === 'failed' ? words(errorMessage) : text,
    activity: words(tool),
    askedAt: amount(timestamp),
  };
}

/** pi works its cost out from listed prices, and writes zeros where the provider sent no usage. */
function piUsage(usage: Event | undefined): Usage | undefined {
  const { input, output, cacheRead, cacheWrite, cost } = usage ?? {};
  const tokens = { input: sum(input, cacheRead, cacheWrite), cached: sum(cacheRead) || undefined, output: sum(output) };
  const usd = amount(cost?.total);
  return tokens.input + tokens.output > 0 || usd ? { tokens, costUsd: usd, listCostUsd: usd } : undefined;
}

function requestOf({ effort, maxTokens, byCost }: Event): Request {
  return { effort: words(effort), maxTokens: amount(maxTokens), byCost: byCost === true };
}

function fromClaude({ type, subtype, is_error, result, usage, total_cost_usd }: Event): Report | undefined {
  if (type !== 'result') return undefined;
  const tokens = usage && {
    input: sum(usage.input_tokens, usage.cache_creation_input_tokens, usage.cache_read_input_tokens),
    cached: sum(usage.cache_read_input_tokens) || undefined,
    output: sum(usage.output_tokens),
  };
  const state = /^error_max_/.test(subtype) ? 'truncated' : is_error ? 'failed' : 'finished';
  return { usage: { tokens, costUsd: amount(total_cost_usd) }, state, text: words(result) };
}

function fromCodex({ type, usage, error }: Event): Report | undefined {
  if (type === 'turn.failed') return { state: 'failed', text: words(error?.message) };
  if (type !== 'turn.completed') return undefined;
  const tokens = usage && {
    input: sum(usage.input_tokens),
    cached: sum(usage.cached_input_tokens) || undefined,
    output: sum(usage.output_tokens),
  };
  return { usage: { tokens }, state: 'finished' };
}

function fromOpencode({ type, part, error }: Event): Report | undefined {
  if (type === 'error' && error)
    return { state: 'failed', text: words(error.data?.message ?? error.message ?? error.name) };
  if (type !== 'step_finish') return undefined;
  const { input, output, reasoning, cache } = part.tokens;
  const tokens = {
    input: sum(input, cache?.read, cache?.write),
    cached: sum(cache?.read) || undefined,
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
