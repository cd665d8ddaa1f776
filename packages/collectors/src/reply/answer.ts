import type { Endpoint } from './endpoint.ts';
import { type Failure, providerFailure } from './failure.ts';
import type { Mended } from './mend.ts';
import type { Chunk, Delta, Usage } from './protocol.ts';

/** All that has come of one request so far. */
export interface Answer {
  text: string;
  /** The thinking is only counted. */
  thoughtLength: number;
  finish?: string;
  nativeFinish?: string;
  /** The token cap that the server accepted. */
  maxTokens?: number;
  loweredFor?: Mended['loweredFor'];
  usage?: Usage;
  provider?: string;
  generationId?: string;
  failure?: Failure;
  /** Why we closed the stream. */
  stopped?: 'timeout' | 'cost' | 'size' | 'interrupt';
}

export function addChunk(answer: Answer, chunk: Chunk, endpoint: Endpoint): void {
  const choice = chunk.choices?.[0];
  const delta = choice?.delta ?? choice?.message;
  if (delta) {
    answer.text += textOf(delta);
    answer.thoughtLength += thoughtOf(delta).length;
  }
  if (choice?.finish_reason) answer.finish = String(choice.finish_reason).toLowerCase();
  if (choice?.native_finish_reason) answer.nativeFinish = String(choice.native_finish_reason).toLowerCase();
  const usage = chunk.usage ?? choice?.usage ?? chunk.x_groq?.usage;
  if (usage) answer.usage = { ...answer.usage, ...usage };
  if (typeof chunk.provider === 'string') answer.provider = chunk.provider;
  const error = chunk.error || choice?.error;
  // OpenRouter sends some of the model's own endings as errors.
  const kind = (typeof error === 'object' && error?.metadata?.error_type) || '';
  if (/^(refusal|content_policy_violation|max_tokens_exceeded)$/.test(kind)) answer.finish = kind;
  else if (error) answer.failure ??= providerFailure(error, endpoint);
}

/** Mistral sends a list of parts, its thinking among them. */
function textOf({ content, refusal }: Delta): string {
  if (!Array.isArray(content)) return content || refusal || '';
  return content.map((part) => (part.type === 'text' && part.text) || '').join('');
}

/** OpenRouter sends the same thinking in two fields, so only the first counts. */
function thoughtOf({ reasoning, reasoning_content, reasoning_details }: Delta): string {
  const thought =
    reasoning || reasoning_content || reasoning_details?.map((part) => part.text ?? part.summary).join('');
  return typeof thought === 'string' ? thought : '';
}
