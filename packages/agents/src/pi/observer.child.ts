// A pi extension, loaded in every turn. It says when pi asks and at what effort, neither of which pi's own output shows.
// It also reserves the money for each request before it is sent, since a cost is heard of only once it has been spent.
import { costOf, type Price } from '@benchpipe/prices/price';
import type { Request } from '../output/reports.ts';
import { ASKING } from './output.ts';
import { capOf, effortIn, leastCapOf, lowerCap, mostTokensIn, type Payload } from './payload.ts';
import { Reservations } from './reservations.ts';

/** What BENCH_PI_ALLOWANCE holds, as JSON. */
export interface Allowance {
  /** Where money is reserved. */
  dir: string;
  price: Price;
}

interface Usage {
  input: number;
  output: number;
  cacheRead: number;
  cacheWrite: number;
  cost: { total: number };
}

interface Events {
  agent_start: unknown;
  before_provider_request: { payload: Payload };
  message_end: { message: { role: string; usage?: Usage } };
}

interface Context {
  hasUI: boolean;
  model?: { maxTokens: number; cost: { cacheWrite: number } };
}

interface Pi {
  on<Name extends keyof Events>(name: Name, handler: (event: Events[Name], context: Context) => unknown): void;
  appendEntry(type: string, data?: Request): void;
  getThinkingLevel(): string;
}

export default function observe(pi: Pi): void {
  const { BENCH_PI_ALLOWANCE: allowance } = process.env;
  const afford = allowance ? keepWithin(JSON.parse(allowance), pi) : undefined;
  // In a terminal we read pi's session file, and elsewhere its output.
  const tell = (hasUI: boolean, data?: Request): void => {
    if (hasUI) pi.appendEntry(ASKING, data);
    else process.stderr.write(`${JSON.stringify({ customType: ASKING, data })}\n`);
  };

  pi.on('agent_start', (_, { hasUI }) => (hasUI ? tell(hasUI) : undefined));
  pi.on('before_provider_request', async ({ payload }, context) => {
    const byCost = await afford?.(payload, context);
    tell(context.hasUI, { effort: effortIn(payload, pi.getThinkingLevel()), maxTokens: capOf(payload), byCost });
    return payload;
  });
}

/** The function returned waits for a request's money, and says whether it had to lower the token cap to fit. */
function keepWithin({ dir, price }: Allowance, pi: Pi): (payload: Payload, context: Context) => Promise<boolean> {
  const reservations = new Reservations(dir);
  // As in Meter: where the price is pi's own, so are the costs.
  const isPisPrice = price.source === 'pi';
  let estimate = 0;
  /** The last prompt that the provider has counted. Only what was added since then needs an estimate. */
  let known = { estimate: 0, counted: 0 };

  pi.on('message_end', ({ message: { role, usage } }) => {
    if (role !== 'assistant' || !usage) return;
    const input = usage.input + usage.cacheRead + usage.cacheWrite;
    if (input > 0) known = { estimate, counted: input };
    const tokens = { input, cached: usage.cacheRead, output: usage.output };
    reservations.settle(isPisPrice || input + usage.output === 0 ? usage.cost.total : costOf(tokens, price));
  });

  return async (payload, { model }) => {
    estimate = mostTokensIn(payload);
    const input = estimate >= known.estimate ? known.counted + estimate - known.estimate : estimate;
    // A cache may have expired, and writing it anew may cost more than plain input.
    const dearest = { ...price, input: Math.max(price.input, (isPisPrice && model?.cost.cacheWrite) || 0) };
    const costWith = (output: number): number => costOf({ input, output }, dearest);
    const most = capOf(payload) ?? model?.maxTokens ?? 0;
    const need = { wantedUsd: costWith(most), leastUsd: costWith(Math.min(most, leastCapOf(payload))) };
    const usd = await reservations.reserve(need);
    return usd < need.wantedUsd && lowerCap(payload, Math.floor(((usd - costWith(0)) * 1e6) / price.output));
  };
}
