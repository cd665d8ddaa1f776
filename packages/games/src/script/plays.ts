// A script's plays: one, and two more for each comparison.
import type { Step } from '@benchpipe/records';
import type { Played, Stage } from '../core/kind.ts';
import { replay } from '../core/stage.ts';
import { MOST_RELOADS, type Pause } from './notes.ts';

/** The last play first. */
export async function playThrough(play: Stage['play'], source: string): Promise<[Played, ...Played[]]> {
  const earlier: Played[] = [];
  let pause: Pause | undefined = { calls: [] };
  let loads = 0;
  /** The play with the input, which rewinding repeats. */
  let main: Step[] = [];
  for (;;) {
    const { rewind }: Pause = pause;
    const isWithout = rewind?.withoutFromMs !== undefined;
    const played = await play(isWithout ? 'without the input' : 'scored', async (tab) => {
      if (rewind) {
        const { untilMs, withoutFromMs = untilMs } = rewind;
        const steps = main.filter(({ ms, action }) => ms < untilMs || (ms === untilMs && action === 'reload'));
        await replay(tab, [...steps, { ms: untilMs, action: 'wait' }], [withoutFromMs, untilMs]);
      }
      for (let isRewound = rewind !== undefined; pause; isRewound = false) {
        const { calls }: Pause = pause;
        pause = await tab.run('playScript', { source, calls, isRewound, mayReload: loads++ < MOST_RELOADS });
        if (pause?.rewind) return;
        if (pause) await tab.reload();
      }
      await tab.portray();
    });
    if (!pause?.rewind || played.seen.stop) return [played, ...earlier];
    if (!isWithout) main = played.steps;
    earlier.push(isWithout ? played : { ...played, name: 'before a comparison' });
  }
}
