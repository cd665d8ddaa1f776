import type { Tokens } from '@benchpipe/records';
import type { Json } from '../home/files.ts';
import { amount, type Reader, type Report, sum, words } from '../output/reports.ts';
import type { Usage } from '../output/usage.ts';

/** What its shell tool answers when the fault is not in the command. */
const NO_SHELL =
  /^(No suitable shell found|(Exit code \d+\s+)?bwrap: |E[A-Z]+: .*posix_spawn|Sandbox .*(failed|unavailable))/;
const ENDINGS: Record<string, Report['state']> = { end_turn: 'finished', refusal: 'truncated' };

/** Reads `--output-format stream-json`, and `json`, which is its last event. */
export function claudeReader(): Reader {
  const shellCalls = new Set<string>();
  const subagentMessages = new Set<string>();
  let opening: Json = {};
  let askedAt: number | undefined;

  const fromStream = ({ type, message, usage, delta }: Json): Report | undefined => {
    if (type === 'message_start') {
      [opening, askedAt] = [message.usage, Date.now()];
      return { state: 'working' };
    }
    if (type !== 'message_delta') return undefined;
    const counted = Object.entries(usage ?? {}).filter(([, count]) => count);
    const tokens = tokensOf({ ...opening, ...Object.fromEntries(counted) });
    return { usage: { tokens }, tally: 'estimate', state: ENDINGS[delta.stop_reason] ?? 'working', askedAt };
  };

  const fromAssistant = ({ message: { id, content, usage }, parent_tool_use_id: parent }: Json): Report | undefined => {
    const calls: Json[] = content.filter((part: Json) => part.type === 'tool_use');
    for (const call of calls) if (call.name === 'Bash') shellCalls.add(call.id);
    if (!parent) return calls.length > 0 ? { state: 'working', activity: words(calls.at(-1)?.name) } : undefined;
    // A subagent's responses are not streamed, and each of their parts repeats the usage.
    if (subagentMessages.has(id)) return undefined;
    subagentMessages.add(id);
    return { usage: { tokens: tokensOf(usage) }, tally: 'estimate', isNested: true };
  };

  const fromToolResults = (parts: Json[]): Report | undefined => {
    const result = parts.find((part) => shellCalls.has(part.tool_use_id));
    return result && { shell: result.is_error && NO_SHELL.test(result.content) ? { problem: result.content } : 'ran' };
  };

  return (event) => {
    const { type, subtype } = event;
    if (type === 'stream_event' && !event.parent_tool_use_id) return fromStream(event.event);
    if (type === 'assistant') return fromAssistant(event);
    if (type === 'user') return fromToolResults(event.message.content);
    if (subtype === 'api_retry') return { state: 'failed', text: [event.error_status, event.error].join(' ').trim() };
    return type === 'result' ? fromResult(event) : undefined;
  };
}

function fromResult(event: Json): Report | undefined {
  const { subtype, is_error, result, errors, api_error, stop_reason, num_turns, permission_denials } = event;
  // It took the prompt for one of its own commands, and asked no model.
  if (num_turns === 0 && !is_error) return undefined;
  const isCut = /^error_max_/.test(subtype) || api_error === 'max_output_tokens' || stop_reason === 'refusal';
  const denied = words(permission_denials?.[0]?.tool_name);
  return {
    usage: totalOf(event),
    tally: 'total',
    state: isCut ? 'truncated' : is_error ? 'failed' : 'finished',
    text: words(result) ?? words(errors?.[0]),
    shell: denied ? { problem: `it was denied the tool ${denied}` } : undefined,
  };
}

/** `usage` leaves out subagents and summaries, and `total_cost_usd` includes the conversation's earlier turns. */
function totalOf({ model_usage_since_last_result: byModel, usage, total_cost_usd }: Json): Usage | undefined {
  if (!byModel) return { tokens: usage && tokensOf(usage), costUsd: amount(total_cost_usd) };
  const models: Json[] = Object.values(byModel);
  if (models.length === 0) return undefined;
  const total = (field: string): number => sum(...models.map((model) => model[field]));
  const tokens = tokensOf({
    input_tokens: total('inputTokens'),
    cache_creation_input_tokens: total('cacheCreationInputTokens'),
    cache_read_input_tokens: total('cacheReadInputTokens'),
    output_tokens: total('outputTokens'),
    output_tokens_details: { thinking_tokens: total('thinkingTokens') },
  });
  // It makes up a cost for a model that it does not know.
  const isGuess = models.some(({ costBasis }) => costBasis === 'unknown');
  return { tokens, costUsd: isGuess ? undefined : total('costUSD') };
}

function tokensOf(usage: Json): Tokens {
  return {
    input: sum(usage.input_tokens, usage.cache_creation_input_tokens, usage.cache_read_input_tokens),
    cached: sum(usage.cache_read_input_tokens) || undefined,
    output: sum(usage.output_tokens),
    reasoning: sum(usage.output_tokens_details?.thinking_tokens) || undefined,
  };
}
