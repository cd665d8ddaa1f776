import { mostTokensIn } from './allowance.ts';
import { type ChatRequest, textOf } from './request.ts';

const ABOUT_CAP = /max\w*[ _]?(\w+ )?tokens|context (length|window|size)/i;
const TOO_LARGE = /too (large|high|big)|exceed|at most|(less|greater|more) than|maximum|limit|range|between|<=| > /i;
/** Groq and OpenAI count the cap against an account's tokens a minute. */
const OVER_RATE = /request too large.*tokens per/i;
const ABOUT_CONTEXT = /context|max_model_len|inputs?\W+tokens \+/i;
const NO_STREAMING = /"param":\s*"stream"|stream(ing)?\W+(\w+ ){0,2}(not|un) ?(supported|allowed)|not support stream/i;
/** A smaller number in a complaint is a status or a count of prompt tokens, and no model's limit. */
const LEAST_LIMIT = 1024;
const GENEROUS_CAP = 131_072;

export interface Mended {
  request: ChatRequest;
  /** The limit that the cap was lowered to fit. Only `output` is the model's own. */
  loweredFor?: 'output' | 'context' | 'rate';
}

/**
 * The request without the fault that the server complained of, where that changes nothing about what is asked. `body` is the
 * whole complaint and `message` its words. Each step removes a field or lowers the cap, so a chain of them ends.
 * An effort or a temperature is never dropped: the table would show a false one.
 */
export function mendRequest(request: ChatRequest, status: number, body: string, message: string): Mended | undefined {
  const { stream, stream_options, max_tokens } = request;
  const cap = capOf(request);
  const lowered = (loweredFor: Mended['loweredFor']): Mended => {
    const prompt = loweredFor === 'output' ? 0 : mostTokensIn(textOf(request.messages));
    const field = max_tokens ? 'max_tokens' : 'max_completion_tokens';
    return { request: { ...request, [field]: lowerCap(cap ?? 0, message, prompt) }, loweredFor };
  };
  if (cap && cap > LEAST_LIMIT && OVER_RATE.test(message)) return lowered('rate');
  if (![200, 400, 422].includes(status)) return undefined;
  if (stream_options && body.includes('stream_options')) return { request: { ...request, stream_options: undefined } };
  if (stream && NO_STREAMING.test(body)) return { request: { ...request, stream: false, stream_options: undefined } };
  if (cap && ABOUT_CAP.test(body) && TOO_LARGE.test(body))
    return lowered(ABOUT_CONTEXT.test(message) ? 'context' : 'output');
  if (max_tokens && /max_(completion_)?tokens/.test(body)) {
    return { request: { ...request, max_tokens: undefined, max_completion_tokens: max_tokens } };
  }
  return undefined;
}

/** With no cap, a server that stops an answer at a round number has used its default, and may well allow more. */
export function pastDefaultCap(request: ChatRequest, outputTokens = 0): ChatRequest | undefined {
  const isDefault =
    capOf(request) === undefined && Number.isInteger(Math.log2(outputTokens)) && outputTokens < GENEROUS_CAP;
  return isDefault ? { ...request, max_tokens: GENEROUS_CAP } : undefined;
}

export function capOf({ max_tokens, max_completion_tokens }: ChatRequest): number | undefined {
  return max_tokens ?? max_completion_tokens;
}

/**
 * The highest cap that the complaint allows, or else the next power of two down. With no cap at all a server would use
 * its default, which is often a small part of the limit. So that is only for one that has refused every size.
 */
function lowerCap(cap: number, message: string, prompt: number): number | undefined {
  const limits = [...message.matchAll(/(?<![\w.-])(\d{1,3}(?:,\d{3})+|\d+)(?![\w-])( ?\(exclusive)?/g)]
    .map(([, digits = '', exclusive]) => Number(digits.replaceAll(',', '')) - (exclusive ? 1 : 0))
    .filter((limit) => limit >= LEAST_LIMIT && limit < cap && limit > prompt);
  if (limits.length > 0) return Math.max(...limits) - prompt;
  return cap > LEAST_LIMIT ? 2 ** (Math.ceil(Math.log2(cap)) - 1) : undefined;
}
