/** What a finish reason means. A provider is free to make up a new one, and that is `unknown`. */
export type Ending = 'done' | 'out of tokens' | 'filtered' | 'broken' | 'unknown';

const ENDINGS: [Ending, RegExp][] = [
  [
    'done',
    /^(finish_reason_)?(stop|stop_sequence|end_turn|eos|eos_token|completed?|tool_calls|tool_use|function_call)$/,
  ],
  [
    'out of tokens',
    /^(length|max_(output_)?tokens(_exceeded)?|model_length|(model_)?context_(window|length)_exceeded|repetition)$/,
  ],
  [
    'filtered',
    /^(content_(filter|policy)|safety|sensitive|refusal|recitation|blocklist|prohibited_content|spii|guardrail_intervened)/,
  ],
  ['broken', /^(\w*error|abort(ed)?|cancell?ed|timeout|insufficient_system_resource)$/],
];

export function endingOf(reason: string): Ending {
  return ENDINGS.find(([, pattern]) => pattern.test(reason.toLowerCase()))?.[0] ?? 'unknown';
}
