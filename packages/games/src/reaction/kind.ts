import type { Step } from '@benchpipe/records';
import type { Kind, Played, Tab } from '../core/kind.ts';
import { reactionFindings, whyNoRound } from './checks.ts';
import { countedLoads, isTimed, loadsIn, type PlayedLoad } from './loads.ts';
import type { ReactionOrders, Round } from './notes.ts';

/** Human, and far enough apart that an old result cannot pass for a new one. */
const DELAYS_MS = [237, 412, 318, 566, 183, 361, 489, 274, 623, 207, 447, 338, 251, 523, 196, 384, 598, 295];
/** Eighteen rounds catch a pause that is out of range a third of the time, in 999 plays of 1,000. */
const ROUNDS = { ranged: 18, free: 7 };
const FEWEST_ROUNDS = 4;
const MOST_GUESSES = 8;

export const reaction: Kind = {
  hints: [
    /reaction|reflex|reacci|rea[cç][aã]o|réaction|reaktion|реакци|反应|反応|반응/i,
    /too (?:soon|early)|false start|wait for|turns? green/i,
    /(?:performance|Date)\.now\(\)\s*-|getTime\(\)\s*-/,
    /\bms\b|millisecond/,
    /(?:reaction|reflex)[ -](?:time|tap|test|game|speed)/i,
  ],
  needsHint: true,
  async play({ play, brief }) {
    const expect = brief.suite?.player === 'reaction' ? brief.suite.expect : undefined;
    const delaysMs = DELAYS_MS.slice(
      0,
      (expect?.minWaitMs ?? expect?.maxWaitMs) === undefined ? ROUNDS.free : ROUNDS.ranged,
    );
    const played = await play('scored', async (tab) => {
      await findSignal(tab, delaysMs);
      await tab.portray();
      const counted = (): PlayedLoad[] => countedLoads(tab.steps());
      const count = (): number => roundsIn(tab.steps()).length;
      while (counted().at(-1)?.rounds.length && count() < FEWEST_ROUNDS)
        await playAfresh(tab, { delaysMs: delaysMs.slice(count()), nth: counted()[0]?.nth, purpose: 'more' });
    });
    return [played];
  },
  findings: reactionFindings,
  summary([played]) {
    const rounds = roundsIn(played?.steps);
    const summary =
      rounds.length === 0
        ? `No round could be played: ${whyNoRound(played as Played)}.`
        : `Played ${rounds.length} ${rounds.length === 1 ? 'round' : 'rounds'}, and the page timed ${rounds.filter(isTimed).length} of the presses correctly.`;
    return { play: { summary } };
  },
  recognises: ([played]) => roundsIn(played?.steps).filter(isTimed).length > 1,
};

/**
 * Green and words usually name the signal. Where no time is shown that way, or the rounds run out (a signal of random
 * colour is green now and then), each change that the page makes by itself is tried in turn: the signal is the one
 * after which a press is timed.
 */
async function findSignal(tab: Tab, delaysMs: number[]): Promise<void> {
  await tab.run('playReaction', { delaysMs });
  const [{ rounds, reloads, changes }] = loadsIn(tab.steps()) as [PlayedLoad];
  if ((rounds.some(isTimed) && (rounds.length === delaysMs.length || reloads)) || changes === 0) return;
  let chosen: number | undefined;
  for (let nth = 0; nth < MOST_GUESSES; nth++) {
    const scouted = await playAfresh(tab, { delaysMs: delaysMs.slice(0, 1), nth, purpose: 'scout' });
    if (scouted.length === 0) break;
    if (scouted.some(isTimed) || (rounds.length === 0 && chosen === undefined && scouted[0]?.shown.length))
      chosen = nth;
    if (scouted.some(isTimed)) break;
  }
  if (chosen !== undefined || rounds.length === 0) await playAfresh(tab, { delaysMs, nth: chosen ?? 0 });
}

async function playAfresh(tab: Tab, orders: ReactionOrders): Promise<Round[]> {
  await tab.reload();
  await tab.run('playReaction', orders);
  return loadsIn(tab.steps()).at(-1)?.rounds ?? [];
}

function roundsIn(steps: Step[] = []): Round[] {
  return countedLoads(steps).flatMap(({ rounds }) => rounds);
}
