// What chat endpoints send. No server sends all of it, and any field may be null.

export interface Chunk {
  error?: ProviderError | string | null;
  choices?: Choice[] | null;
  usage?: Usage | null;
  /** Groq's place for it. */
  x_groq?: { usage?: Usage | null } | null;
  provider?: string | null;
}

export interface Choice {
  /** A stream has `delta`; a server that ignores `stream` answers with `message`. */
  delta?: Delta | null;
  message?: Delta | null;
  finish_reason?: string | null;
  /** What the provider behind OpenRouter said. */
  native_finish_reason?: string | null;
  /** Moonshot's place for it. */
  usage?: Usage | null;
  error?: ProviderError | string | null;
}

export interface Delta {
  content?: string | { type?: string; text?: string }[] | null;
  refusal?: string | null;
  reasoning?: string | null;
  reasoning_content?: string | null;
  reasoning_details?: { text?: string | null; summary?: string | null }[] | null;
}

export interface Usage {
  prompt_tokens?: number | null;
  completion_tokens?: number | null;
  total_tokens?: number | null;
  prompt_tokens_details?: { cached_tokens?: number | null } | null;
  /** The same, as DeepSeek and Moonshot name it. */
  prompt_cache_hit_tokens?: number | null;
  cached_tokens?: number | null;
  completion_tokens_details?: { reasoning_tokens?: number | null } | null;
  cost?: number | null;
  /** xAI's bill. */
  cost_in_usd_ticks?: number | null;
  is_byok?: boolean | null;
  cost_details?: { upstream_inference_cost?: number | null } | null;
}

export interface ProviderError {
  code?: number | string | null;
  type?: string | null;
  /** Mistral's is an object. */
  message?: unknown;
  param?: string | null;
  metadata?: {
    raw?: unknown;
    error_type?: string | null;
    limit_source?: string | null;
    retry_after_seconds?: number | null;
  } | null;
  /** Google's. A wait is written as "20s". */
  details?: { retryDelay?: string | null }[] | null;
  retry_after?: number | null;
  availability?: { retryable?: boolean | null; retry_after?: number | null } | null;
}

/** An entry of `GET /models`. All but `id` and `owned_by` are OpenRouter's. */
export interface Listing {
  id: string;
  canonical_slug?: string | null;
  owned_by?: string | null;
  context_length?: number | null;
  pricing?: (Rates & { overrides?: Tier[] | null }) | null;
  top_provider?: { context_length?: number | null; max_completion_tokens?: number | null } | null;
  supported_parameters?: string[] | null;
  reasoning?: {
    default_effort?: string | null;
    default_enabled?: boolean | null;
    mandatory?: boolean | null;
    /** Null where it takes any. */
    supported_efforts?: string[] | null;
  } | null;
}

/** US dollars a token, and a request. A negative rate is unknown. */
export interface Rates {
  prompt?: string | number | null;
  completion?: string | number | null;
  input_cache_read?: string | number | null;
  request?: string | number | null;
}

/** Rates for long prompts, for a time of day written as HHMM, or for days such as "monday". */
export interface Tier extends Rates {
  min_prompt_tokens?: number | null;
  utc_start?: number | null;
  utc_end?: number | null;
  utc_days?: string[] | null;
}

/** A count or a sum of money, where the server sent one. */
export function amount(value: unknown): number | undefined {
  const number = typeof value === 'string' && value.trim() !== '' ? Number(value) : value;
  return typeof number === 'number' && Number.isFinite(number) && number >= 0 ? number : undefined;
}
