// A request as pi sends it, in the dialects of OpenAI, Anthropic, Google and Bedrock.

// biome-ignore lint/suspicious/noExplicitAny: another program's request, of which any field may be missing
export type Payload = Record<string, any>;

const CAPS = ['max_tokens', 'max_completion_tokens', 'max_output_tokens', 'maxOutputTokens', 'maxTokens'];
/** Providers refuse a smaller cap. */
const LEAST_CAP = 16;

/** The effort that a request asks for. One that has only a switch or a token budget is at pi's `level`. */
export function effortIn(payload: Payload, level: string): string | undefined {
  const { reasoning, reasoning_effort, thinking, output_config, thinkingConfig, enable_thinking } = settingsOf(payload);
  const named = reasoning_effort ?? reasoning?.effort ?? output_config?.effort ?? thinkingConfig?.thinkingLevel;
  if (typeof named === 'string') return named === 'none' ? 'off' : named.toLowerCase();
  const switches = [thinking, thinkingConfig, enable_thinking, reasoning?.enabled];
  return switches.some((one) => one !== undefined) ? level : undefined;
}

/** Lowers the request's token cap to `affordable`, if it has a higher one. Returns the cap, and whether it did. */
export function lowerCap(payload: Payload, affordable: number): { maxTokens?: number; byCost?: boolean } {
  const holders = [payload, payload.config, payload.inferenceConfig].filter(Boolean);
  for (const holder of holders) {
    const field = CAPS.find((name) => typeof holder[name] === 'number');
    if (!field) continue;
    // Anthropic refuses a cap that is not above the budget for thinking.
    const lowered = Math.max(Math.floor(affordable), (settingsOf(payload).thinking?.budget_tokens ?? 0) + LEAST_CAP);
    const byCost = lowered < holder[field];
    if (byCost) holder[field] = lowered;
    return { maxTokens: holder[field], byCost };
  }
  return {};
}

function settingsOf(payload: Payload): Payload {
  return { ...payload, ...payload.config, ...payload.chat_template_kwargs, ...payload.additionalModelRequestFields };
}
