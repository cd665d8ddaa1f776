// Which number is the score.
import { allSeries, isShowing, type Series } from '@benchpipe/page/log/series';
import { BEST, OTHER_NUMBERS, PROGRESS, SCORE } from '../words.ts';

/** The signs of a score, and how much each counts. */
const WEIGHTS = {
  calledScore: 8,
  markedAsScore: 6,
  calledBest: -12,
  calledSomethingElse: -9,
  calledProgress: 1,
  bare: 2,
  beganAtZero: 2,
  hasRisen: 1,
  /** As a tile of the board, or `+10` in the air, is not. */
  wasThereAllAlong: 3,
  /** A rule, such as `10 points for each apple`. */
  isFixedAboveZero: -8,
};

type Signs = Record<keyof typeof WEIGHTS, boolean>;

/** On show from the start, at zero, with nothing against it. */
const LEAST_WEIGHT = 6;

/** Of the numbers that have been on show in this game, `early` are those that were when it began. */
export function guessScore(shown: Series[], early: Set<Series>): Series | undefined {
  const weighed = shown
    .filter(({ reading, first }) => Number.isFinite(first) && (reading.amount || SCORE.test(reading.caption)))
    .map((series) => ({ series, weight: weightOf(signsOf(series, early)) }))
    .filter(({ weight }) => weight >= LEAST_WEIGHT);
  return weighed.sort((a, b) => b.weight - a.weight || b.series.reading.fontSize - a.series.reading.fontSize)[0]
    ?.series;
}

/** A best or a final score that is above what the running score ever showed. */
export function outrunnerOf(score: Series, best: number): Series | undefined {
  return allSeries.find((series) => {
    const { caption, names, amount } = series.reading;
    const isScore = SCORE.test(`${caption} ${spaced(names)}`) && !OTHER_NUMBERS.test(caption);
    const isNew = series.moves.length > 0 || series.firstSeenMs > score.firstSeenMs + 1000;
    return series !== score && amount && isScore && isNew && isShowing(series) && series.value > best;
  });
}

function signsOf(series: Series, early: Set<Series>): Signs {
  const { reading, first, moves } = series;
  const { caption } = reading;
  const marks = spaced(reading.names);
  // In `Score 0 Best 9` a caption may hold the next number's name as well, after its own.
  const [score = -1, best = -1, other = -1] = [SCORE, BEST, OTHER_NUMBERS].map((words) => caption.search(words));
  const isFirst = (at: number): boolean => at !== -1 && (score === -1 || at < score);
  const isNamed = /\p{L}{2}/u.test(caption);
  return {
    calledScore: score !== -1,
    markedAsScore: score === -1 && SCORE.test(marks),
    calledBest:
      isFirst(best) ||
      BEST.test(
        marks
          .split(' ')
          .slice(0, 3)
          .join(' ')
          .replace(/\btop\b/, ''),
      ),
    calledSomethingElse: isFirst(other) || (!isNamed && OTHER_NUMBERS.test(marks.split(' ').slice(0, 3).join(' '))),
    calledProgress: score === -1 && PROGRESS.test(caption),
    bare: !isNamed && score === -1,
    isFixedAboveZero: first > 1 && moves.length === 0 && early.has(series),
    beganAtZero: first === 0,
    hasRisen: moves.some(({ from, to }) => to > from) && first <= 1,
    wasThereAllAlong: early.has(series) && (score !== -1 || first <= 1 || SCORE.test(marks)),
  };
}

function weightOf(signs: Signs): number {
  return Object.entries(signs).reduce((sum, [sign, holds]) => sum + (holds ? WEIGHTS[sign as keyof Signs] : 0), 0);
}

function spaced(names: string): string {
  return names.trim().replace(/([a-z])([A-Z])/g, '$1 $2');
}
