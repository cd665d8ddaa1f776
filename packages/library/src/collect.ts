import { setMaxListeners } from 'node:events';
import { openCollection } from '@benchpipe/collectors/collection';
import { optionsFrom } from '@benchpipe/collectors/options';
import { InputError, withNotices } from '@benchpipe/io';
import { count, dollars, duration } from '@benchpipe/io/values';
import { parsePrice } from '@benchpipe/prices/given';
import { cleanBaseUrl, cleanVariableName } from '@benchpipe/records/route';
import type { BenchRecord, CollectOptions } from './api.ts';
import { ACCESS, COMMON, flag, instance, type ParsersFor, parseOptions, text } from './options.ts';
import { mapInOrder, recordsIn, shapedLike } from './records.ts';

const PARSERS = {
  baseUrl: (name: string) => (value: unknown) => cleanBaseUrl(text(name)(value), `--${name}`),
  apiKeyEnv: (name: string) => (value: unknown) => cleanVariableName(text(name)(value), `--${name}`),
  price: (name: string) => (value: unknown) => parsePrice(text(name)(value)),
  retries: (name: string) => count(name, 0),
  ...{
    checkModels: flag,
    from: text,
    dir: text,
    jobs: count,
    maxCost: dollars,
    budget: dollars,
    timeout: duration,
    dryRun: flag,
  },
  ...{ agent: text, agentCommand: text, ownSetup: flag, plan: text, injectFault: flag },
  signal: instance<AbortSignal>(AbortSignal),
  ...ACCESS,
  ...COMMON,
} satisfies ParsersFor<CollectOptions>;

export async function collect(input: unknown, given?: unknown): Promise<BenchRecord | BenchRecord[]> {
  const { signal, onNotice, ...flags } = parseOptions(given, PARSERS);
  if (flags.agent !== undefined && flags.agentCommand !== undefined)
    throw new InputError('--agent and --agent-command cannot both be given');
  const interrupted = AbortSignal.any(signal ? [signal] : []);
  // Every job listens, and Node would warn of that on stderr.
  setMaxListeners(0, interrupted);
  const options = optionsFrom(flags, { interrupted, stopping: interrupted });
  return withNotices(onNotice, async () => {
    const collection = await openCollection(options);
    try {
      const collected = await mapInOrder(recordsIn(input, collection.problemWith), options.jobs, async (record) => {
        interrupted.throwIfAborted();
        return (await collection.collect(record)) ?? record;
      });
      interrupted.throwIfAborted();
      return shapedLike(input, collected);
    } finally {
      collection.close();
    }
  });
}
