import type { Json } from '../home/files.ts';
import { type Reader, type Report, sum, words } from '../output/reports.ts';
import type { Usage } from '../output/usage.ts';

/** What a command gives when it, or the sandbox of Codex around it, could not be started. */
const NO_SHELL = /^(bwrap: |sandbox-exec: |Failed to create unified exec process)/;
const CUT_SHORT = /^Incomplete response returned, reason: (max_output_tokens|content_filter)/;

/**
 * Reads `exec --json`, and Codex's session logs. Only those have the usage of each response: the output has it at the
 * end of a turn that succeeds, and then for the whole conversation.
 */
export function codexReader(): Reader {
  const startedAt = Date.now();
  const responses = new Set<string>();
  let thread: string | undefined;
  let reply: string | undefined;
  let [isOver, hasEffort, calledTool] = [false, false, false];

  const fromLog = ({ type, payload, timestamp }: Json): Report | undefined => {
    // A subagent's log may begin with a copy of its parent's.
    if (Date.parse(timestamp) < startedAt) return undefined;
    if (type === 'response_item' && /_call$/.test(payload.type)) calledTool = true;
    if (type === 'turn_context' && !hasEffort) {
      hasEffort = true;
      return { request: { effort: words(payload.effort) } };
    }
    if (type !== 'token_usage_record' || responses.has(payload.response_id)) return undefined;
    responses.add(payload.response_id);
    const report: Report = { usage: usageOf(payload.usage), tally: 'estimate' };
    if (payload.thread_id !== thread) return { ...report, isNested: true };
    const state = calledTool ? 'working' : 'finished';
    calledTool = false;
    // A log is read later than the output.
    return isOver ? report : { ...report, state, text: reply };
  };

  const fromItem = ({ type, text, aggregated_output: output, status }: Json): Report | undefined => {
    if (type === 'error') return undefined;
    if (type === 'agent_message') {
      reply = words(text);
      return undefined;
    }
    const report: Report = { state: 'working', activity: words(type) };
    if (type !== 'command_execution' || status === 'in_progress') return report;
    return { ...report, shell: status === 'failed' && NO_SHELL.test(output) ? { problem: output } : 'ran' };
  };

  return (event) => {
    const { type } = event;
    if (event.payload) return fromLog(event);
    if (type === 'thread.started') [thread, isOver] = [event.thread_id, false];
    if (type === 'item.started' || type === 'item.completed') return fromItem(event.item);
    if (type === 'error' && thread) return { state: 'failed', text: words(event.message) };
    if (type !== 'turn.completed' && type !== 'turn.failed') return undefined;
    isOver = true;
    if (type === 'turn.completed')
      return { usage: usageOf(event.usage), tally: 'fallback', state: 'finished', text: reply };
    const reason = words(event.error?.message);
    return CUT_SHORT.test(reason ?? '') ? { state: 'truncated', text: reply } : { state: 'failed', text: reason };
  };
}

function usageOf(usage: Json | undefined): Usage {
  const tokens = usage && {
    input: sum(usage.input_tokens),
    cached: sum(usage.cached_input_tokens) || undefined,
    output: sum(usage.output_tokens),
    reasoning: sum(usage.reasoning_output_tokens) || undefined,
  };
  return { tokens };
}
