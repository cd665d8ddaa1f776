import { setImmediate as settle } from 'node:timers/promises';
import t from 'tap';
import { forEachConcurrently } from '../src/concurrency.ts';

/** Two jobs over the numbers from 0, each of which goes on until the test ends it. */
function twoJobs(sourceBreaksAt = Number.POSITIVE_INFINITY) {
  const seen = { read: 0, closed: false, ending: '' };
  const jobs: { resolve: () => void; reject: (error: Error) => void }[] = [];
  async function* numbers(): AsyncGenerator<number> {
    try {
      while (seen.read < sourceBreaksAt) yield seen.read++;
      throw new Error('the source broke');
    } finally {
      seen.closed = true;
    }
  }
  forEachConcurrently(numbers(), 2, () => new Promise((resolve, reject) => jobs.push({ resolve, reject }))).catch(
    (error: Error) => Object.assign(seen, { ending: error.message }),
  );
  return { seen, jobs };
}

t.test('an item is read only when a job is free', async (t) => {
  const { seen, jobs } = twoJobs();
  await settle();
  t.equal(seen.read, 2);
  jobs[1].resolve();
  await settle();
  t.equal(seen.read, 3, 'and a slow job holds up no other');
});

t.test('a failure closes the source, and waits for the work that has begun', async (t) => {
  const { seen, jobs } = twoJobs();
  await settle();
  jobs[0].reject(new Error('the first broke'));
  await settle();
  t.strictSame(seen, { read: 2, closed: true, ending: '' });
  jobs[1].resolve();
  await settle();
  t.strictSame(seen, { read: 2, closed: true, ending: 'the first broke' });
});

t.test('a failure of the source waits too', async (t) => {
  const { seen, jobs } = twoJobs(1);
  await settle();
  t.equal(seen.ending, '');
  jobs[0].resolve();
  await settle();
  t.equal(seen.ending, 'the source broke');
});
