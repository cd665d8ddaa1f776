// A request as pi sends it, in the dialects of OpenAI, Anthropic, Google and Bedrock.

// biome-ignore lint/suspicious/noExplicitAny: another program's request, of which any field may be missing
export type Payload = Record<string, any>;

const CAPS = ['max_tokens', 'max_completion_tokens', 'max_output_tokens', 'maxOutputTokens', 'maxTokens'];
/** Providers refuse a smaller cap. */
const LEAST_CAP = 16;
/** Anthropic refuses a smaller budget. */
const LEAST_THINKING = 1024;
/** What pi itself keeps of a cap for the answer. */
const ROOM_TO_ANSWER = 1024;
const BYTES_A_TOKEN = 2.5;
/** A data URL, or PNG, JPEG, GIF or WebP in base 64. An image is billed by its pixels, which pi keeps to 2,000 a side. */
const IMAGE = /^(data:image\/|iVBORw0KGgo|\/9j\/|R0lGOD|UklGR)/;
const TOKENS_AN_IMAGE = 6000;

/** The effort that a request asks for. One that has only a switch or a token budget is at pi's `level`. */
export function effortIn(payload: Payload, level: string): string | undefined {
  const { reasoning, reasoning_effort, thinking, output_config, thinkingConfig, enable_thinking } = settingsOf(payload);
  const named = reasoning_effort ?? reasoning?.effort ?? output_config?.effort ?? thinkingConfig?.thinkingLevel;
  if (typeof named === 'string') return named === 'none' ? 'off' : named.toLowerCase();
  const switches = [thinking, thinkingConfig, enable_thinking, reasoning?.enabled];
  return switches.some((one) => one !== undefined) ? level : undefined;
}

/** The most tokens that the response may have, thinking included. Some providers take no cap. */
export function capOf(payload: Payload): number | undefined {
  const [holder, field] = placeOfCap(payload) ?? [];
  return field ? holder?.[field] : undefined;
}

/** The lowest cap that the provider would take for this request. */
export function leastCapOf(payload: Payload): number {
  return LEAST_CAP + (settingsOf(payload).thinking?.budget_tokens ? LEAST_THINKING : 0);
}

/** Lowers the request's cap to `tokens`, and says whether it has one. */
export function lowerCap(payload: Payload, tokens: number): boolean {
  const [holder, field] = placeOfCap(payload) ?? [];
  if (!holder || !field) return false;
  holder[field] = Math.min(holder[field], Math.max(tokens, leastCapOf(payload)));
  // Anthropic refuses a cap that is not above the budget for thinking.
  const { thinking } = settingsOf(payload);
  const room = Math.max(LEAST_THINKING, holder[field] - ROOM_TO_ANSWER);
  if (thinking?.budget_tokens > room) thinking.budget_tokens = room;
  return true;
}

/** The prompt's tokens. It errs on the high side: English takes about four bytes a token, and code three. */
export function mostTokensIn(payload: Payload): number {
  let images = 0;
  const text = JSON.stringify(payload, (_, value: unknown) => {
    if (!ArrayBuffer.isView(value) && !(typeof value === 'string' && IMAGE.test(value))) return value;
    images++;
    return undefined;
  });
  return Math.ceil(Buffer.byteLength(text) / BYTES_A_TOKEN) + images * TOKENS_AN_IMAGE;
}

function placeOfCap(payload: Payload): [holder: Payload, field: string] | undefined {
  for (const holder of [payload, payload.config, payload.inferenceConfig]) {
    const field = CAPS.find((name) => typeof holder?.[name] === 'number');
    if (field) return [holder, field];
  }
  return undefined;
}

function settingsOf(payload: Payload): Payload {
  return { ...payload, ...payload.config, ...payload.chat_template_kwargs, ...payload.additionalModelRequestFields };
}
