import type { Kind } from '../core/kind.ts';
import { problemIn } from '../core/verdicts.ts';
import { arcadeFindings } from './checks.ts';
import { lifeOf, notesOf } from './history.ts';
import { playArcadeGame } from './plays.ts';
import { ENDS } from './words.ts';

/** As it may stand in code too, where `point` is anything. */
const SCORE_WORD =
  /score|punt[ou]|pont(?:o|ua)|punkte|skor|сч[её]т|очк|分数|得分|分數|スコア|점수|\b(?:points|distance)\s*[:<]/i;

export const arcade: Kind = {
  hints: [
    new RegExp(`game.?over|${ENDS.source}`, 'i'),
    SCORE_WORD,
    /key(?:down|up)|(?:mouse|pointer)move/,
    /Arrow(?:Left|Up)|keyCode|\.which\b|['"](?:Space|Key[AW])['"]|clientX|[Aa]rrow [Kk]eys/,
    /requestAnimationFrame|getContext\(|ArrowDown/,
  ],
  needs: SCORE_WORD,
  play: playArcadeGame,
  findings: arcadeFindings,
  summary(plays, checks) {
    const scores = notesOf(plays, 'score').map(({ best }) => best);
    const problem = problemIn(checks);
    if (!plays[0] || scores.length === 0 || checks.find(({ id }) => id === 'scores')?.status === 'unknown')
      return { play: { summary: problem } };
    const bestScore = Math.max(...scores);
    const story = `Its best play scored ${bestScore} and lasted ${Math.round(lifeOf(plays[0]) / 1000)} s.`;
    return { metrics: { bestScore }, play: { summary: [story, problem].filter(Boolean).join(' ') } };
  },
  /** It can be steered, and lost. */
  recognises: (plays) =>
    notesOf(plays, 'responded').length > 0 && notesOf(plays, 'over').some(({ isGuess }) => !isGuess),
};
