import type { Site, Visit } from '@benchpipe/engines';
import type { MemoryTrace } from '@benchpipe/page';
import { CHEERS, WINS } from '@benchpipe/page/game-words';
import type { Check } from '@benchpipe/records';
import type { Game, Stage } from '../game.ts';
import { withoutOwnFiles } from '../own-files.ts';
import { memoryChecks, whyUnplayed } from './checks.ts';
import { winMessage } from './ending.ts';
import { hasTwin, isPaired, type Played } from './played.ts';

type Got = Pick<Played, 'trace' | 'sameCard' | 'thirdCard'> & { screenshot?: string };

/** Chance may deal a true pair where a wrong one was needed. */
const MOST_ATTEMPTS = 5;
const USUAL_PAUSE_MS = 1000;

export const memory: Game = {
  hints: [
    /memory[ -]?(?:game|card|match)|flip.match|matching game|concentration|memorama|de? mem[oó][ir]|记忆|神経衰弱/i,
    /flipped|flip-?card|face-?up|revealed/i,
    /matched|\bpairs\b/i,
    /shuffle|random\(\)\s*-\s*0?\.5|0?\.5\s*-\s*Math\.random/i,
  ],
  needsHint: true,
  async judge(stage) {
    const { site, brief } = stage;
    const got: Got = {};
    let loadsScripts = false;
    const watched: Site = {
      ...site,
      async read(path) {
        const resource = await site.read(path);
        loadsScripts ||= resource?.type === 'text/javascript';
        return resource;
      },
    };
    const seen = await stage.visit((page) => play(page, stage, got), watched);
    const trace = got.trace ?? (seen.draft as MemoryTrace | undefined);
    const played: Played = {
      ...got,
      trace,
      seen: await withoutOwnFiles(seen, site),
      fromDisk: loadsScripts && !seen.stop ? await openFromDisk(stage) : undefined,
      expect: brief.suite?.player === 'memory' ? brief.suite.expect : undefined,
      layout: stage.engine === 'chromium',
      meansToAnnounce: WINS.test(site.html) || CHEERS.test(site.html),
    };
    const checks = memoryChecks(played);
    return {
      checks,
      play: { summary: summaryOf(played, checks), screenshot: got.screenshot },
      recognised: isMemory(trace),
    };
  },
};

async function play(page: Visit, { brief }: Stage, got: Got): Promise<void> {
  let trace = await page.run('playMemory', 0);
  for (
    let attempt = 1;
    attempt < MOST_ATTEMPTS && trace.left < 2 && trace.moves.every(({ alike }) => alike) && trace.moves.every(isPaired);
    attempt++
  ) {
    await page.reload();
    trace = await page.run('playMemory', attempt);
  }
  got.trace = trace;
  if (brief.screenshot) got.screenshot = await page.screenshot();
  if (!trace.opening.playable) return;

  const { moves, opening } = trace;
  trace.restart = (await page.run('restartMemory', moves)) ?? undefined;
  for (let attempt = 0; trace.restart?.reloads && !trace.restart.reshuffled && attempt < 3; attempt++) {
    await page.reload();
    Object.assign(trace.restart, await page.run('compareMemoryDeal', { moves, cards: opening.cards }));
  }
  const pauseMs = moves.find(({ backMs }) => backMs !== undefined)?.backMs ?? USUAL_PAUSE_MS;
  const twins = moves.some(({ faces }) => hasTwin(faces[0], moves));
  for (let attempt = 0; attempt < MOST_ATTEMPTS; attempt++) {
    await page.reload();
    got.sameCard = (await page.run('probeSameCard', { pauseMs, attempt })) ?? undefined;
    const move = got.sameCard?.move;
    if (!move || !isPaired(move) || (twins && !move.alike)) break;
  }
  for (let attempt = 0; attempt < MOST_ATTEMPTS && !got.thirdCard; attempt++) {
    await page.reload();
    const third = await page.run('probeThirdCard', { pauseMs, attempt });
    // Where pairs do not look alike, the two may have been a true pair, after which a third card may turn.
    if (third && (twins || third.turned !== 'too' || attempt >= MOST_ATTEMPTS - 1)) got.thirdCard = third;
  }
}

async function openFromDisk({ visit, fromDisk }: Stage): Promise<Played['fromDisk']> {
  const { result, ...seen } = await visit((page) => page.run('openMemory'), fromDisk);
  return { opening: result, seen };
}

/** Some pairs turn back and others stay, or cards that turn back hide faces in twos. */
function isMemory(trace?: MemoryTrace): boolean {
  const moves = trace?.moves ?? [];
  const turnsBack = moves.some(({ outcome }) => outcome.startsWith('back'));
  return (
    turnsBack &&
    moves.some((move) => (move.alike ? hasTwin(move.faces[0], moves) : isPaired(move) && (trace?.left ?? 2) < 2))
  );
}

function summaryOf({ trace, seen }: Played, checks: Check[]): string {
  if (!trace?.opening.playable) return `The game could not be played: ${whyUnplayed(trace?.opening, seen)}.`;
  const { moves, opening } = trace;
  const message = winMessage(trace);
  const fault = checks.find(({ status, advisory }) => status === 'fail' && !advisory);
  const found = `Found ${moves.filter(isPaired).length} of ${opening.cards >> 1} pairs in ${moves.length} moves`;
  return `${found}${message ? `, and saw "${message}"` : ''}${fault ? `; ${fault.evidence}` : ''}.`;
}
