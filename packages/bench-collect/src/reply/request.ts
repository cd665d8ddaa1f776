import { type Endpoint, isOpenRouter } from './endpoint.ts';
import type { Listing } from './protocol.ts';

export interface ChatRequest {
  model: string;
  messages: { role: 'user'; content: string }[];
  stream: true;
  stream_options?: { include_usage: true };
  max_tokens?: number;
  max_completion_tokens?: number;
  reasoning?: { effort: string };
  reasoning_effort?: string;
}

export interface Question {
  model: string;
  prompt: string;
  effort?: string;
  maxTokens?: number;
}

/** One message with no system prompt, in the endpoint's dialect. A proxy of OpenRouter is known by its listing. */
export function chatRequest(question: Question, { url }: Endpoint, catalog: Listing[]): ChatRequest {
  const { model, prompt, effort, maxTokens } = question;
  const router =
    isOpenRouter(url) || catalog.some((entry) => entry.top_provider || entry.pricing?.prompt !== undefined);
  const openAi = /(^|\.)openai\.(azure\.)?com$/.test(url.hostname);
  return {
    model,
    messages: [{ role: 'user', content: prompt }],
    stream: true,
    stream_options: { include_usage: true },
    ...(openAi ? { max_completion_tokens: maxTokens } : { max_tokens: maxTokens }),
    ...(effort && (router ? { reasoning: { effort } } : { reasoning_effort: effort })),
  };
}

/**
 * The request without the fault that a 400 complained of, where that changes nothing about what is asked.
 * Each step removes a field, so a chain of them ends. An effort is never dropped: the table would show a false one.
 */
export function mendRequest(request: ChatRequest, complaint: string): ChatRequest | undefined {
  const { stream_options, max_tokens, max_completion_tokens } = request;
  if (stream_options && complaint.includes('stream_options')) return { ...request, stream_options: undefined };
  const aboutCap = /max\w*[ _]?(\w+ )?tokens|context (length|window)/i.test(complaint);
  const tooLarge = /too (large|high|big)|exceed|at most|less than|maximum|range|<=| > /i.test(complaint);
  // A cap above the model's own limit bounds nothing that the limit does not.
  if (aboutCap && tooLarge && (max_tokens ?? max_completion_tokens)) {
    return { ...request, max_tokens: undefined, max_completion_tokens: undefined };
  }
  if (max_tokens && /max_(completion_)?tokens/.test(complaint)) {
    return { ...request, max_tokens: undefined, max_completion_tokens: max_tokens };
  }
  return undefined;
}
