import { arcade } from './arcade/kind.ts';
import type { Kind, Played, Stage } from './core/kind.ts';
import { idle } from './idle/kind.ts';
import { memory } from './memory/kind.ts';
import { reaction } from './reaction/kind.ts';
import { script } from './script/kind.ts';
import { smoke } from './smoke/kind.ts';

export const KINDS: Record<string, Kind> = { idle, memory, reaction, arcade, script, smoke };

/** With this many of a kind's hints, a page that cannot be played is taken for a broken game of that kind. */
const TELLING_HINTS = 4;
const WEBGL = /WebGLRenderer|getContext\(\s*["'`]webgl/;
/** Unlike a library, it may hold the words that the page lacks. */
const OWN_SCRIPT = /<script[^>]+src=["']?(?!["']|https?:|\/\/)/i;

/** Plays the page as the kind of game in the brief, or finds out which kind it is. Each guess gets a stage of its own. */
export async function playAs<S extends Stage>(
  newStage: () => S,
): Promise<{ player: string; kind: Kind; plays: Played[]; stage: S }> {
  const { brief, site } = newStage();
  const playOne = async (player: string, kind: Kind): ReturnType<typeof playAs<S>> => {
    const stage = newStage();
    return { player, kind, stage, plays: await kind.play(stage) };
  };
  const player = brief.player === 'auto' && brief.suite?.player === 'script' ? 'script' : brief.player;
  if (KINDS[player]) return playOne(player, KINDS[player]);

  const guesses = Object.entries(KINDS)
    .filter(([, kind]) => kind.hints.length > 0)
    .map(([name, kind]) => ({ name, kind, hints: kind.hints.filter((hint) => hint.test(site.html)).length }))
    .filter(({ kind, hints }) => isWorthGuessing(kind, hints, site.html))
    .sort((a, b) => weightOf(b, site.html) - weightOf(a, site.html));
  for (const { name, kind, hints } of guesses) {
    const played = await playOne(name, kind);
    if (hints >= TELLING_HINTS || kind.recognises(played.plays, site.html)) return played;
  }
  return playOne('smoke', smoke);
}

/** With no GPU, a wrong guess at a WebGL scene can use up the page's time, so one stray word such as `ms` is not enough. */
function isWorthGuessing(kind: Kind, hints: number, html: string): boolean {
  if (kind.needs) return kind.needs.test(html) && (hints >= TELLING_HINTS - 1 || OWN_SCRIPT.test(html));
  if (!WEBGL.test(html)) return !kind.needsHint || hints > 0 || mayPlayByChance(html);
  return hints > 1 || kind.hints[0]?.test(html) || OWN_SCRIPT.test(html);
}

function mayPlayByChance(html: string): boolean {
  return /<script[^>]+src=/i.test(html) || (/random/i.test(html) && html.includes('setTimeout'));
}

/** An idle game's words are in any icon font, and its player finds a rising number almost anywhere, so rarer hints weigh more. */
function weightOf({ kind, hints }: { kind: Kind; hints: number }, html: string): number {
  if (kind.needs) return Math.min(hints, TELLING_HINTS - 0.5);
  const isNamed = kind.hints[0]?.test(html);
  return kind.needsHint && (isNamed || hints >= 3) ? hints + TELLING_HINTS + 1 : hints;
}
