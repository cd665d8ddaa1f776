import { mostTokensIn } from './allowance.ts';
import type { ChatRequest } from './request.ts';

const ABOUT_CAP = /max\w*[ _]?(\w+ )?tokens|context (length|window|size)/i;
const TOO_LARGE = /too (large|high|big)|exceed|at most|less than|greater than|maximum|range|between|<=| > /i;
const ABOUT_CONTEXT = /context|max_model_len|inputs?\W+tokens \+/i;
const NO_STREAMING = /"param":\s*"stream"|stream(ing)?\W+(\w+ ){0,2}(not|un) ?(supported|allowed)|not support stream/i;
/** A smaller number in a complaint is a status or a count of prompt tokens, and no model's limit. */
const LEAST_LIMIT = 1024;

/**
 * The request without the fault that a 400 complained of, where that changes nothing about what is asked. `body` is the
 * whole complaint and `message` its words. Each step removes a field or lowers the cap, so a chain of them ends.
 * An effort is never dropped: the table would show a false one.
 */
export function mendRequest(request: ChatRequest, body: string, message: string): ChatRequest | undefined {
  const { stream, stream_options, max_tokens } = request;
  if (stream_options && body.includes('stream_options')) return { ...request, stream_options: undefined };
  if (stream && NO_STREAMING.test(body)) return { ...request, stream: false, stream_options: undefined };
  const cap = capOf(request);
  if (cap && ABOUT_CAP.test(body) && TOO_LARGE.test(body)) {
    return { ...request, [max_tokens ? 'max_tokens' : 'max_completion_tokens']: lowerCap(cap, message, request) };
  }
  if (max_tokens && /max_(completion_)?tokens/.test(body)) {
    return { ...request, max_tokens: undefined, max_completion_tokens: max_tokens };
  }
  return undefined;
}

export function capOf({ max_tokens, max_completion_tokens }: ChatRequest): number | undefined {
  return max_tokens ?? max_completion_tokens;
}

/**
 * The highest cap that the complaint allows, or else the next power of two down. With no cap at all a server would use
 * its default, which is often a small part of the limit. So that is only for one that has refused every size.
 */
function lowerCap(cap: number, message: string, { messages }: ChatRequest): number | undefined {
  const prompt = ABOUT_CONTEXT.test(message) ? mostTokensIn(messages[0]?.content ?? '') : 0;
  const limits = [...message.matchAll(/(?<![\w.-])(\d{1,3}(?:,\d{3})+|\d+)(?![\w-])( ?\(exclusive)?/g)]
    .map(([, digits = '', exclusive]) => Number(digits.replaceAll(',', '')) - (exclusive ? 1 : 0))
    .filter((limit) => limit >= LEAST_LIMIT && limit < cap && limit > prompt);
  if (limits.length > 0) return Math.max(...limits) - prompt;
  return cap > LEAST_LIMIT ? 2 ** (Math.ceil(Math.log2(cap)) - 1) : undefined;
}
