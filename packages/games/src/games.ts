import type { Finding, Game, Stage } from './game.ts';
import { idle } from './idle/game.ts';
import { memory } from './memory/game.ts';
import { reaction } from './reaction/game.ts';
import { script } from './script.ts';
import { smoke } from './smoke.ts';

const GAMES: Record<string, Game> = { idle, memory, reaction, script, smoke };

/** With this many of a game's hints, a page that cannot be played is taken for a broken game of that kind. */
const TELLING_HINTS = 4;

/** Plays the page as the kind of game in the brief, or finds out which kind it is. */
export async function playAs(stage: Stage): Promise<Finding & { player: string }> {
  const { player: asked, suite } = stage.brief;
  const player = asked === 'auto' && suite?.player === 'script' ? 'script' : asked;
  const named = GAMES[player];
  if (named) return { ...(await named.judge(stage)), player };

  const guesses = Object.entries(GAMES)
    .filter(([, game]) => game.hints.length > 0)
    .map(([name, game]) => ({ name, game, hints: game.hints.filter((hint) => hint.test(stage.site.html)).length }))
    .filter(({ game, hints }) => !game.needsHint || hints > 0 || mayPlayByChance(stage.site.html))
    .sort((a, b) => weightOf(b, stage.site.html) - weightOf(a, stage.site.html));
  for (const { name, game, hints } of guesses) {
    const finding = await game.judge(stage);
    if (finding.recognised || hints >= TELLING_HINTS) return { ...finding, player: name };
  }
  return { ...(await smoke.judge(stage)), player: 'smoke' };
}

function mayPlayByChance(html: string): boolean {
  return /<script[^>]+src=/i.test(html) || (/random/i.test(html) && html.includes('setTimeout'));
}

/** An idle game's words are in any icon font, and its player finds a rising number almost anywhere, so rarer hints weigh more. */
function weightOf({ game, hints }: { game: Game; hints: number }, html: string): number {
  const isNamed = game.hints[0]?.test(html);
  return game.needsHint && (isNamed || hints >= 3) ? hints + TELLING_HINTS + 1 : hints;
}
