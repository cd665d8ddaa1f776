import type { BenchRecord } from '../../packages/records/src/index.ts';
import { type Label, missesOf } from '../../packages/testing/src/corpus.ts';

export function isWorking({ expect }: Label): boolean {
  return !Object.values(expect).includes(false);
}

/** Verdicts against labels. A false fail is a false claim about a model, so it is counted apart. */
export function accuracyOf(labels: Label[], records: BenchRecord[]): Record<string, number | string> {
  const games = labels.map((label) => {
    const { checks = [] } = records.find(({ source }) => source === label.path) ?? {};
    const labelled = checks.filter(({ id }) => typeof label.expect[id] === 'boolean');
    return { label, labelled: labelled.length, misses: missesOf(label, checks) };
  });
  const count = (status: string): number =>
    games.flatMap(({ misses }) => misses).filter((miss) => miss.status === status).length;
  const checks = games.reduce((sum, { labelled }) => sum + labelled, 0);
  const failed = games.filter(({ label, misses }) => !label.fault && misses.some(({ status }) => status === 'fail'));
  return {
    checks,
    right: checks - count('pass') - count('fail') - count('unknown'),
    'false passes': count('pass'),
    'false fails': count('fail'),
    unknown: count('unknown'),
    'working games failed': `${failed.length} of ${games.filter(({ label }) => !label.fault).length}`,
  };
}
