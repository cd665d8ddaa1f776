// What is on show that a plain memory game has no need of: a clock, levels, animation other than the flip.
import { observe } from '@benchpipe/page/log/log';
import { allSeries } from '@benchpipe/page/log/series';
import { isWithin, roots } from '@benchpipe/page/sight/changes';
import { shownControl } from '@benchpipe/page/sight/look';
import { wait } from '@benchpipe/page/world/clock';
import { setup } from '@benchpipe/page/world/link';
import type { Board } from './board.ts';

const LEVELS = /\b(?:level|difficulty|easy|medium|hard)\b|\b\d ?[x×] ?\d\b/i;
const TICK_MS = 1000;

/** It takes a few game seconds with the hands off, in which only a clock changes a number time after time. */
export async function extrasOn(board: Board, pressed: string[]): Promise<string[]> {
  const { controls } = observe();
  const before = new Map(allSeries.map((series) => [series, series.moves.length]));
  for (let tick = 0; tick < 2; tick++) await wait(TICK_MS).then(() => observe());
  const clock = allSeries.find((series) => series.moves.length - (before.get(series) ?? Number.NaN) >= 2);
  const level = [...pressed, ...controls.map(({ around }) => around), ...allSeries.map(({ name }) => name)].find(
    (text) => text.length < 40 && LEVELS.test(text),
  );
  const endless = roots()
    .flatMap((root) => (setup.layout ? root.getAnimations() : []))
    .map(({ effect }) => effect as KeyframeEffect)
    .find(
      ({ target }, at, all) =>
        target && shownControl(target) && all[at]?.getTiming().iterations === Number.POSITIVE_INFINITY,
    )?.target;
  const moving =
    endless &&
    (board.cards.some((card) => isWithin(endless, card))
      ? 'a card'
      : `"${endless.textContent?.trim().slice(0, 30) || endless.localName}"`);
  return [clock && 'a clock', level && `levels ("${level}")`, moving && `an endless animation of ${moving}`].flatMap(
    (extra) => extra || [],
  );
}
