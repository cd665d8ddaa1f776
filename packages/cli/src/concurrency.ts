/** Runs `work` on up to `jobs` items at once. An item is read only when a job is free, so the source feels back-pressure. */
export async function forEachConcurrently<T>(
  source: AsyncIterable<T> | Iterable<T>,
  jobs: number,
  work: (item: T) => Promise<void>,
): Promise<void> {
  const shared = (async function* () {
    yield* source;
  })();
  const lanes = Array.from({ length: jobs }, async () => {
    for await (const item of shared) await work(item);
  });
  // Work that has begun may have been paid for, so a failure waits for the other lanes.
  for (const lane of await Promise.allSettled(lanes)) if (lane.status === 'rejected') throw lane.reason;
}
