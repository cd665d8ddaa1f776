import type { Answer } from './answer.ts';

/** What a finish reason means. A provider is free to make up a new one, and that is `unknown`. */
export type Ending = 'done' | 'out of tokens' | 'filtered' | 'broken' | 'unknown';

const ENDINGS: [Ending, RegExp][] = [
  ['done', /^(stop|stop_sequence|end_turn|eos|eos_token|completed?|tool_calls|tool_use|function_call)$/],
  ['out of tokens', /^(length|max_(output_)?tokens|model_length|(model_)?context_(window|length)_exceeded)$/],
  [
    'filtered',
    /^(content_filter|safety|sensitive|refusal|recitation|blocklist|prohibited_content|spii|guardrail_intervened)/,
  ],
  ['broken', /^(\w*error|abort(ed)?|cancell?ed|timeout|insufficient_system_resource)$/],
];

/** A router says "stop" for a reason that it does not know, so the provider's own word comes first where it tells more. */
export function endingOf({ finish = '', nativeFinish = '' }: Answer): { ending: Ending; reason: string } {
  const [stated, native] = [finish, nativeFinish].map(
    (reason) => ENDINGS.find(([, pattern]) => pattern.test(reason))?.[0] ?? 'unknown',
  ) as [Ending, Ending];
  const isBetter = native !== 'unknown' && (stated === 'done' || stated === 'unknown');
  return isBetter ? { ending: native, reason: nativeFinish } : { ending: stated, reason: finish };
}
