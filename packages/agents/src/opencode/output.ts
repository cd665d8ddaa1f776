import type { Json } from '../home/files.ts';
import { amount, EMPTY_RESPONSE, type Reader, type Report, sum, words } from '../output/reports.ts';

const ENDINGS: Record<string, Report['state']> = {
  stop: 'finished',
  length: 'truncated',
  'content-filter': 'truncated',
};
const NO_SHELL = /ChildProcess\.spawn|posix_spawn|\bspawn \S+ E[A-Z]+/;
const FAILED_REQUEST = /message="stream error".*? error\S*=("(?:[^"\\]|\\.)*"|\S+)/;

/** Reads `run --format json`, and the errors in opencode's log. */
export function opencodeReader(): Reader {
  let reply: string | undefined;
  let askedAt: number | undefined;
  return ({ type, part, error, timestamp, sessionID, line }) => {
    const conversation = words(sessionID);
    if (line) {
      const reason = FAILED_REQUEST.exec(line)?.[1];
      return reason ? { state: 'failed', text: reason.replace(/^"|"$/g, '') } : undefined;
    }
    if (type === 'error' && error)
      return { state: 'failed', text: words(error.data?.message ?? error.message ?? error.name), conversation };
    if (type === 'text') reply = words(part.text);
    if (type === 'tool_use') return fromTool(part);
    if (type === 'step_finish') return { ...fromStep(part, reply), askedAt };
    if (type !== 'step_start') return undefined;
    [reply, askedAt] = [undefined, amount(timestamp)];
    return { state: 'working', conversation };
  };
}

function fromTool({ tool, state }: Json): Report {
  const report: Report = { state: 'working', activity: words(tool) };
  if (tool !== 'bash') return report;
  if (state.status === 'completed') return { ...report, shell: 'ran' };
  return NO_SHELL.test(state.error) ? { ...report, shell: { problem: state.error } } : report;
}

function fromStep({ tokens: { input, output, reasoning, cache }, cost, reason }: Json, text?: string): Report {
  const tokens = {
    input: sum(input, cache?.read, cache?.write),
    cached: sum(cache?.read) || undefined,
    output: sum(output, reasoning),
    reasoning: sum(reasoning),
  };
  // A router that has lost its provider may still end the stream cleanly, and opencode takes its word.
  if (tokens.input + tokens.output === 0 && !text && reason !== 'tool-calls')
    return { state: 'failed', text: EMPTY_RESPONSE };
  return { usage: { tokens, costUsd: amount(cost) }, state: ENDINGS[reason] ?? 'working', text };
}
