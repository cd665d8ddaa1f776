// A pi extension, loaded in every turn. It says when pi asks and at what effort, neither of which pi's own output shows.
// It also keeps each response within the money that is left, since a cost is heard of only once it has been spent.
import { costOf, type Price } from '@benchpipe/prices/price';
import { ASKING, type Request } from '../output/reports.ts';
import { effortIn, lowerCap, type Payload } from './payload.ts';

/** What BENCH_PI_ALLOWANCE holds, as JSON. */
export interface Allowance {
  usd: number;
  price: Price;
}

interface Events {
  agent_start: unknown;
  before_provider_request: { payload: Payload };
  message_end: { message: { usage?: { input: number; output: number; cacheRead: number; cacheWrite: number } } };
}

interface Pi {
  on<Name extends keyof Events>(
    name: Name,
    handler: (event: Events[Name], context: { hasUI: boolean }) => unknown,
  ): void;
  appendEntry(type: string, data?: Request): void;
  getThinkingLevel(): string;
}

const CHARACTERS_A_TOKEN = 4;

export default function observe(pi: Pi): void {
  const allowance: Allowance | undefined = JSON.parse(process.env.BENCH_PI_ALLOWANCE ?? 'null') ?? undefined;
  let spentUsd = 0;
  let lastInputUsd: number | undefined;
  // In a terminal we read pi's session file, and elsewhere its output.
  const tell = (hasUI: boolean, data?: Request): void => {
    if (hasUI) pi.appendEntry(ASKING, data);
    else process.stderr.write(`${JSON.stringify({ customType: ASKING, data })}\n`);
  };
  const affordable = (payload: Payload): number => {
    if (!allowance?.price.output) return Number.POSITIVE_INFINITY;
    // Only the last response shows how much of the conversation the provider has cached.
    lastInputUsd ??= costOf({ input: JSON.stringify(payload).length / CHARACTERS_A_TOKEN }, allowance.price);
    return ((allowance.usd - spentUsd - lastInputUsd) * 1e6) / allowance.price.output;
  };

  pi.on('agent_start', (_, { hasUI }) => (hasUI ? tell(hasUI) : undefined));
  pi.on('before_provider_request', ({ payload }, { hasUI }) => {
    tell(hasUI, { effort: effortIn(payload, pi.getThinkingLevel()), ...lowerCap(payload, affordable(payload)) });
    return payload;
  });
  pi.on('message_end', ({ message: { usage } }) => {
    if (!allowance || !usage) return;
    const input = { input: usage.input + usage.cacheRead + usage.cacheWrite, cached: usage.cacheRead };
    lastInputUsd = costOf(input, allowance.price);
    spentUsd += costOf({ ...input, output: usage.output }, allowance.price);
  });
}
