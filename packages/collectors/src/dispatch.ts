import type { Mode } from '@benchpipe/records';
import { type Collector, SetupError } from './collector.ts';

/** Each mode's code is loaded when a record first needs it. */
const LOADERS: Partial<Record<Mode, () => Promise<Collector>>> = {
  reply: async () => (await import('./reply/collector.ts')).collectReply,
  plan: async () => (await import('./agent/collector.ts')).collectAgent,
  build: async () => (await import('./agent/collector.ts')).collectAgent,
  orchestrate: async () => (await import('./orchestrate/collector.ts')).collectBoard,
};

const loaded = new Map<Mode, Promise<Collector>>();

export function collectorFor(mode: Mode): Promise<Collector> {
  const collector = loaded.get(mode) ?? LOADERS[mode]?.();
  if (!collector) throw new SetupError(`mode ${mode} cannot be collected`);
  loaded.set(mode, collector);
  return collector;
}
