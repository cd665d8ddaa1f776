import pMap from 'p-map';

/** Runs `work` on up to `jobs` items at once. An item is read only when a job is free, so the source feels back-pressure. */
export async function forEachConcurrently<T>(
  source: AsyncIterable<T> | Iterable<T>,
  jobs: number,
  work: (item: T) => Promise<void>,
): Promise<void> {
  const begun = new Set<Promise<void>>();
  const begin = (item: T): Promise<void> => {
    const job = work(item).finally(() => begun.delete(job));
    begun.add(job);
    return job;
  };
  // Work that has begun may have been paid for, so a failure waits for it.
  await pMap(source, begin, { concurrency: jobs }).finally(() => Promise.allSettled(begun));
}
