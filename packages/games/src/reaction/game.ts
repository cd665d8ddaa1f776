import type { Visit } from '@benchpipe/engines';
import type { ReactionTrace } from '@benchpipe/page';
import type { Game } from '../game.ts';
import { withoutOwnFiles } from '../own-files.ts';
import { isTimed, type Played, reactionChecks, whyNoRound } from './checks.ts';

/** Human, and far enough apart that an old result cannot pass for a new one. */
const DELAYS_MS = [237, 412, 318, 566, 183, 361, 489, 274, 623, 207, 447, 338];
/** Twelve rounds catch a pause that is out of range a third of the time, in 99 plays of 100. */
const ROUNDS = { ranged: 12, free: 7 };
const FEWEST_ROUNDS = 4;
const MOST_GUESSES = 8;

export const reaction: Game = {
  hints: [
    /reaction|reflex|reacci|rea[cç][aã]o|réaction|reaktion|реакци|反应|反応|반응/i,
    /too (?:soon|early)|false start|wait for|turns? green/i,
    /(?:performance|Date)\.now\(\)\s*-|getTime\(\)\s*-/,
    /\bms\b|millisecond/,
    /(?:reaction|reflex)[ -](?:time|tap|test|game|speed)/i,
  ],
  needsHint: true,
  async judge({ visit, brief, site }) {
    const expect = brief.suite?.player === 'reaction' ? brief.suite.expect : undefined;
    const delaysMs = DELAYS_MS.slice(
      0,
      (expect?.minWaitMs ?? expect?.maxWaitMs) === undefined ? ROUNDS.free : ROUNDS.ranged,
    );
    const loads: ReactionTrace[] = [];
    let screenshot: string | undefined;
    const seen = await visit(async (page) => {
      const nth = await findSignal(page, delaysMs, loads);
      if (brief.screenshot) screenshot = await page.screenshot();
      const played = (): number => loads.flatMap(({ rounds }) => rounds).length;
      while (loads.at(-1)?.rounds.length && played() < FEWEST_ROUNDS) {
        await page.reload();
        loads.push(await page.run('playReaction', { delaysMs: delaysMs.slice(played()), nth }));
      }
    });
    if (loads.length === 0 && seen.draft) loads.push(seen.draft as ReactionTrace);
    const played = { loads, seen: await withoutOwnFiles(seen, site), expect };
    const timed = loads.flatMap(({ rounds }) => rounds.filter(isTimed));
    return {
      checks: reactionChecks(played),
      play: { summary: summaryOf(played), screenshot },
      recognised: timed.length > 1,
    };
  },
};

/**
 * Green and words usually name the signal. Where no time is shown that way, or the rounds run out (a signal of random
 * colour is green now and then), each change that the page makes by itself is tried in turn: the signal is the one
 * after which a press is timed. Puts the best play in `loads`.
 */
async function findSignal(page: Visit, delaysMs: number[], loads: ReactionTrace[]): Promise<number | undefined> {
  const hinted = await page.run('playReaction', { delaysMs });
  loads[0] = hinted;
  const timed = ({ rounds }: ReactionTrace): boolean => rounds.some(isTimed);
  const whole = hinted.rounds.length === delaysMs.length || hinted.reloads;
  if ((timed(hinted) && whole) || hinted.changes === 0) return undefined;
  let chosen: number | undefined;
  for (let nth = 0; nth < MOST_GUESSES; nth++) {
    await page.reload();
    const scouted = await page.run('playReaction', { delaysMs: delaysMs.slice(0, 1), nth });
    if (scouted.rounds.length === 0) break;
    if (timed(scouted) || (hinted.rounds.length === 0 && chosen === undefined && scouted.rounds[0]?.shown.length))
      chosen = nth;
    if (timed(scouted)) break;
  }
  if (chosen === undefined && hinted.rounds.length > 0) return undefined;
  await page.reload();
  const counted = await page.run('playReaction', { delaysMs, nth: chosen ?? 0 });
  const better = counted.rounds.length > hinted.rounds.length && counted.rounds.every(isTimed);
  if (timed(hinted) && !better) return undefined;
  loads[0] = counted;
  return chosen ?? 0;
}

function summaryOf(played: Played): string {
  const rounds = played.loads.flatMap((load) => load.rounds);
  if (rounds.length === 0) return `No round could be played: ${whyNoRound(played)}.`;
  return `Played ${rounds.length} ${rounds.length === 1 ? 'round' : 'rounds'}, and the page timed ${rounds.filter(isTimed).length} of the presses correctly.`;
}
