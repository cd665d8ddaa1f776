import { awakeMs } from '@benchpipe/processes';
import t from 'tap';
import { Watchdog } from '../src/watchdog.ts';

/** How a page that never answers is stopped, when it gets `busyMs` of processor time between two looks. */
async function stopOf(busyMs) {
  const watchdog = new Watchdog(1000, { silenceMs: 150 });
  watchdog.feed();
  const usage = () => ({ processes: 1, megabytes: 1, busyMs, starvedMs: 0 });
  return (await watchdog.guard(new Promise(() => {}), awakeMs() + 1000, usage)).stop.why;
}

t.test('a page is hung by the time that it has had, not by the time that has passed', async (t) => {
  t.same(await Promise.all([200, 20, 0].map(stopOf)), ['hung', 'hung', 'slow']);
});
