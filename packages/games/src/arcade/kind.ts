import type { Kind } from '../core/kind.ts';
import { arcadeFindings } from './checks.ts';
import { lifeOf, notesOf } from './history.ts';
import { playArcadeGame } from './plays.ts';
import { ENDS, SCORE } from './words.ts';

export const arcade: Kind = {
  hints: [
    new RegExp(`game.?over|${ENDS.source}`, 'i'),
    SCORE,
    /key(?:down|up)|(?:mouse|pointer)move/,
    /Arrow(?:Left|Up)|keyCode|\.which\b|['"](?:Space|Key[AW])['"]|clientX/,
    /requestAnimationFrame|getContext\(|ArrowDown/,
  ],
  needsHint: true,
  play: playArcadeGame,
  findings: arcadeFindings,
  summary(plays, checks) {
    const scores = notesOf(plays, 'score').map(({ best }) => best);
    const trouble = checks.find(({ status, advisory }) => status !== 'pass' && !advisory);
    const problem = trouble && `${trouble.evidence.replace(/^\p{Ll}/u, (first) => first.toUpperCase())}.`;
    if (!plays[0] || scores.length === 0 || checks.find(({ id }) => id === 'scores')?.status === 'unknown')
      return { play: { summary: problem } };
    const bestScore = Math.max(...scores);
    const story = `Its best play scored ${bestScore} and lasted ${Math.round(lifeOf(plays[0]) / 1000)} s.`;
    return { metrics: { bestScore }, play: { summary: [story, problem].filter(Boolean).join(' ') } };
  },
  /** It can be steered, and has a score or an end. */
  recognises: (plays) =>
    notesOf(plays, 'responded').length > 0 && notesOf(plays, 'over').some(({ isGuess }) => !isGuess),
};
