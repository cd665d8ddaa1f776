import type { Site } from '@benchpipe/engines';
import type { Kind, Played, Stage, Tab } from '../core/kind.ts';
import { memoryFindings, whyUnplayed } from './checks.ts';
import { winMessage } from './ending.ts';
import { hasTwin, isPaired } from './moves.ts';
import { type Memory, memoryIn } from './played.ts';
import { FRESH_DEALS } from './rules.ts';

/** Chance may deal a true pair where a wrong one was needed. */
const MOST_ATTEMPTS = 5;
const USUAL_PAUSE_MS = 1000;

export const memory: Kind = {
  hints: [
    /memory[ -]?(?:game|card|match)|flip.match|matching game|concentration|memorama|de? mem[oó][ir]|记忆|神経衰弱/i,
    /flipped|flip-?card|face-?up|revealed/i,
    /matched|\bpairs\b/i,
    /shuffle|random\(\)\s*-\s*0?\.5|0?\.5\s*-\s*Math\.random/i,
  ],
  needsHint: true,
  async play(stage) {
    let loadsScripts = false;
    const watched: Site = {
      ...stage.site,
      async read(path) {
        const resource = await stage.site.read(path);
        loadsScripts ||= resource?.type === 'text/javascript';
        return resource;
      },
    };
    const served = await stage.play('scored', (tab) => playEveryRule(tab, stage), { site: watched });
    if (!loadsScripts || served.seen.stop || !stage.wants('opens-without-build')) return [served];
    const fromDisk = await stage.play('opened from disk', (tab) => tab.run('openMemory'), { site: stage.fromDisk });
    return [served, { ...fromDisk, isAdvisory: true }];
  },
  findings: memoryFindings,
  summary([played], checks) {
    const { steps, seen } = played as Played;
    const game = memoryIn(steps);
    if (!game?.opening.playable)
      return { play: { summary: `The game could not be played: ${whyUnplayed(game?.opening, seen)}.` } };
    const { moves, opening } = game;
    const message = winMessage(game);
    const fault = checks.find(({ status, advisory }) => status === 'fail' && !advisory);
    const found = `Found ${moves.filter(isPaired).length} of ${opening.cards >> 1} pairs in ${moves.length} moves`;
    return {
      play: { summary: `${found}${message ? `, and saw "${message}"` : ''}${fault ? `; ${fault.evidence}` : ''}.` },
    };
  },
  /** Some pairs turn back and others stay, or cards that turn back hide faces in twos. */
  recognises([played]) {
    const { moves = [], left = 2 } = memoryIn(played?.steps ?? []) ?? {};
    const turnsBack = moves.some(({ outcome }) => outcome.startsWith('back'));
    return turnsBack && moves.some((move) => (move.alike ? hasTwin(move.faces[0], moves) : isPaired(move) && left < 2));
  },
};

/** A faulty game is in no state to be played after a press that it should have refused, so each gets a load of its own. */
async function playEveryRule(tab: Tab, { brief, wants }: Stage): Promise<void> {
  const seen = (): Memory => memoryIn(tab.steps()) as Memory;
  const tryUntil = async (
    most: number,
    isDone: (game: Memory) => unknown,
    task: (attempt: number) => Promise<void>,
  ): Promise<void> => {
    for (let attempt = 0; attempt < most && !isDone(seen()); attempt++) {
      await tab.reload();
      await task(attempt);
    }
  };
  await tab.run('playMemory', 0);
  const hasMissed = ({ left, moves }: Memory): boolean =>
    left >= 2 || moves.some((move) => !move.alike || !isPaired(move));
  await tryUntil(MOST_ATTEMPTS - 1, hasMissed, (attempt) => tab.run('playMemory', attempt + 1));
  await tab.portray();
  const { opening, moves: noted } = seen();
  if (!opening.playable) return;

  const moves = noted.map(({ step: _, ...move }) => move);
  const compare = (): Promise<void> => tab.run('compareMemoryDeal', { moves, cards: opening.cards });
  await tab.run('restartMemory');
  await tryUntil(FRESH_DEALS, ({ restart }) => !restart?.reloads || restart.reshuffled, compare);

  const pauseMs = moves.find(({ backMs }) => backMs !== undefined)?.backMs ?? USUAL_PAUSE_MS;
  const twins = moves.some(({ faces }) => hasTwin(faces[0], moves));
  const isSameCardTried = ({ sameCard: tried }: Memory): unknown =>
    tried && (!tried.move || !isPaired(tried.move) || (twins && !tried.move.alike));
  await tryUntil(MOST_ATTEMPTS, isSameCardTried, (attempt) => tab.run('probeSameCard', { pauseMs, attempt }));
  // Where pairs do not look alike, the two may have been a true pair, after which a third card may turn.
  const isThirdCardTried = ({ thirdCard }: Memory): unknown => thirdCard && (twins || thirdCard.turned !== 'too');
  await tryUntil(MOST_ATTEMPTS, isThirdCardTried, (attempt) => tab.run('probeThirdCard', { pauseMs, attempt }));
  const isShuffled = ({ sameCard, reloaded }: Memory): boolean =>
    sameCard?.face !== moves[0]?.faces[0] ||
    reloaded.length >= FRESH_DEALS ||
    reloaded.some(({ reshuffled }) => reshuffled !== false);
  await tryUntil(FRESH_DEALS, isShuffled, compare);

  if (!brief.suite?.expect || !wants('nothing-extra')) return;
  tab.beginAdvisory();
  await tab.reload();
  await tab.run('findMemoryExtras');
}
