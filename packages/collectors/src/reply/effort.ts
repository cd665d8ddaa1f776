import type { Listing } from './protocol.ts';

/** Hosts that take any effort without complaint, and those that they act on as given. */
const HONOURED: Record<string, string[]> = { 'api.anthropic.com': [], 'api.deepseek.com': ['low', 'high', 'max'] };

/** The owners that llama.cpp, Ollama, vLLM and SGLang list. They hand the effort to a chat template, which may ignore it. */
const BY_TEMPLATE = ['llamacpp', 'library', 'vllm', 'sglang'];

/** The effort at which a model answers. OpenRouter moves one that the model lacks to some other, and does not say which. */
export function effortUsed(asked: string | undefined, listing: Listing | undefined, url?: URL): string | undefined {
  const { reasoning, supported_parameters: parameters } = listing ?? {};
  const { default_effort: usual, default_enabled: enabled, mandatory, supported_efforts: efforts } = reasoning ?? {};
  if (asked === undefined)
    return enabled === false && !mandatory ? 'none' : typeof usual === 'string' ? usual : undefined;
  if (BY_TEMPLATE.includes(listing?.owned_by ?? '')) return 'unknown';
  if (HONOURED[url?.hostname ?? '']?.includes(asked) === false) return 'unknown';
  if (asked === 'none') return mandatory ? 'unknown' : asked;
  if (Array.isArray(efforts)) return efforts.includes(asked) ? asked : 'unknown';
  const hasChoice = reasoning
    ? efforts === null || usual
    : (parameters?.some?.((name) => /^reasoning/.test(name)) ?? true);
  return hasChoice ? asked : 'unknown';
}
