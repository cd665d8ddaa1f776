import type { BenchRecord } from '@benchpipe/records';
import { type Endpoint, isOpenRouter } from './endpoint.ts';
import type { Listing } from './protocol.ts';

export interface Message {
  role: 'system' | 'user' | 'assistant';
  content: string;
}

export interface ChatRequest {
  model: string;
  messages: Message[];
  temperature?: number;
  stream: boolean;
  stream_options?: { include_usage: true };
  max_tokens?: number;
  max_completion_tokens?: number;
  reasoning?: { effort: string };
  reasoning_effort?: string;
}

/** All that the model reads. */
export function messagesOf({ prompt }: BenchRecord): Message[] {
  const { system, history = [], text = '' } = prompt ?? {};
  const first: Message[] = system === undefined ? [] : [{ role: 'system', content: system }];
  return [...first, ...history.map(({ role, content }) => ({ role, content })), { role: 'user', content: text }];
}

/** For estimates of tokens. */
export function textOf(messages: Message[]): string {
  return messages.map(({ content }) => content).join('\n\n');
}

/** The record's question in the endpoint's dialect. A proxy of OpenRouter is known by its listing. */
export function chatRequest(
  record: BenchRecord,
  maxTokens: number | undefined,
  { url }: Endpoint,
  catalog: Listing[],
): ChatRequest {
  const { model, effort, temperature } = record;
  const router =
    isOpenRouter(url) || catalog.some((entry) => entry.top_provider || typeof entry.pricing?.prompt === 'string');
  const openAi = /(^|\.)openai\.(azure\.)?com$/.test(url.hostname);
  return {
    model,
    messages: messagesOf(record),
    temperature,
    stream: true,
    stream_options: { include_usage: true },
    ...(openAi ? { max_completion_tokens: maxTokens } : { max_tokens: maxTokens }),
    ...(effort && (router ? { reasoning: { effort } } : { reasoning_effort: effort })),
  };
}
