import { endingOf } from '@benchpipe/records/finish';
import type { Json } from '../home/files.ts';
import { amount, EMPTY_RESPONSE, type Reader, type Report, type Request, sum, words } from '../output/reports.ts';
import type { Usage } from '../output/usage.ts';

/** The kind of entry that our extension writes whenever pi starts to ask. Its data is a `Request`. */
export const ASKING = 'benchpipe-asking';

/** Reads pi's JSON events, or its session file. */
export function piReader(): Reader {
  let hasUsage = false;
  return (event) => {
    const report = fromPi(event);
    // The usage comes last, so a response that lacks it where the others had it was cut off, whatever it says.
    if (report?.state === 'finished' && !report.usage && hasUsage)
      return { ...report, state: 'failed', text: 'its last response broke off before its usage' };
    hasUsage ||= report?.usage !== undefined;
    return report;
  };
}

const PI_STATES: Record<string, Report['state']> = { stop: 'finished', length: 'truncated', error: 'failed' };

/** Other events repeat the same usage. */
export function fromPi(event: Json): Report | undefined {
  const { type, message, customType, data } = event;
  if (customType === ASKING) return { state: 'working', request: data && requestOf(data) };
  const isMessage = type === 'message_end' || type === 'message';
  if (isMessage && message?.role === 'assistant') return fromResponse(message);
  // Newer pi also pays for the models that tools call, for summaries of the conversation and for keeping a cache warm.
  const nested = isMessage ? message?.usage : type === 'compaction_end' ? event.result?.usage : undefined;
  const usage = piUsage(nested ?? (['usage', 'compaction', 'branch_summary'].includes(type) ? event.usage : undefined));
  return usage && { usage, isNested: true };
}

function fromResponse({ usage: reported, content = [], stopReason, errorMessage, timestamp }: Json): Report {
  const usage = piUsage(reported);
  const tool = content.findLast((part: Json) => part.type === 'toolCall')?.name;
  const text = content.map((part: Json) => words(part.text) ?? '').join('');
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
function piUsage(usage: Json | undefined): Usage | undefined {
  const { input, output, cacheRead, cacheWrite, cost } = usage ?? {};
  const tokens = { input: sum(input, cacheRead, cacheWrite), cached: sum(cacheRead) || undefined, output: sum(output) };
  const usd = amount(cost?.total);
  return tokens.input + tokens.output > 0 || usd ? { tokens, costUsd: usd, listCostUsd: usd } : undefined;
}

function requestOf({ effort, maxTokens, byCost }: Json): Request {
  return { effort: words(effort), maxTokens: amount(maxTokens), byCost: byCost === true };
}
