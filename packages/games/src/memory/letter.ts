// Whether a memory game is the one that its suite asked for, word for word.
import type { Step } from '@benchpipe/records';
import { counterexample, type Finding, unseen, witness } from '../core/decide.ts';
import { type Memory, notes } from './played.ts';

export function asWorded({ moves, restart, left, expect = {} }: Memory): Finding {
  const { faces = [], winText, restartText } = expect;
  const bare = (text: string): string =>
    text
      .toLowerCase()
      .replace(/\d+|\bn\b/g, '#')
      .replace(/[^\p{L}#]+/gu, ' ')
      .trim();
  const holds = (text: string, wanted: string): boolean => ` ${bare(text)} `.includes(` ${bare(wanted)} `);
  const isAsked = (face: string): boolean => faces.length === 0 || faces.some((wanted) => holds(face, wanted));
  const odd = moves.find((move) => !move.faces.every(isAsked));
  const oddFace = odd?.faces.find((face) => !isAsked(face)) ?? '';
  if (odd && /\[picture/.test(oddFace)) return unseen('the faces are pictures, which the player cannot read');
  if (odd)
    return counterexample(
      `a card shows ${oddFace.endsWith(';') ? 'only a colour' : `"${oddFace}"`}, not one of ${faces.join(', ')}`,
      odd.step,
    );
  const last = moves.at(-1);
  if (!last || left >= 2) return unseen('the game was not won, so its last words were not seen');
  if (winText && !holds(last.news.join(' '), winText))
    return counterexample(
      `the win says ${last.news[0] ? `"${last.news[0]}"` : 'nothing'}, not "${winText}"`,
      last.step,
    );
  if (restartText && !holds(restart?.label ?? '', restartText))
    return counterexample(
      `no control says "${restartText}"${restart?.label ? `, only "${restart.label}"` : ''}`,
      restart?.step,
    );
  return witness('the faces, the win and the new game are worded as asked', last.step);
}

export function nothingExtra(steps: Step[], layout: boolean): Finding {
  const [extras] = notes(steps, 'extras');
  if (!extras) return unseen('the game could not be started again to look');
  const { list, step } = extras;
  if (list.length === 0 && !layout) return unseen('this engine runs no animation; use --engine chromium');
  return list.length > 0
    ? counterexample(`it has ${list.join(' and ')}`, step)
    : witness('no clock, levels or endless animation is on show', step);
}
