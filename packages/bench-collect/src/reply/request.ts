import { type Endpoint, isOpenRouter } from './endpoint.ts';
import type { Listing } from './protocol.ts';

export interface ChatRequest {
  model: string;
  messages: { role: 'user'; content: string }[];
  stream: boolean;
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
    isOpenRouter(url) || catalog.some((entry) => entry.top_provider || typeof entry.pricing?.prompt === 'string');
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
