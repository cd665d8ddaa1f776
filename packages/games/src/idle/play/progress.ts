// Reads the facts again after the reload. A thing counts as lost only where it is as in a new game again, or NaN.
import { allSeries, type Series } from '@benchpipe/page/log/series';
import type { Control, View } from '@benchpipe/page/sight/view';
import type { IdleNotes } from '../notes.ts';
import { type Fact, labelsOf } from './facts.ts';
import { measuresOf, standingOf } from './measures.ts';
import type { Player } from './player.ts';
import { isStock } from './press.ts';

export interface Comparison {
  kept: Fact[];
  lost: Fact[];
}

/** Whether the page as it came back is not enough to read the fact again. */
export function takesPlay({ of, key }: Fact, before: View): boolean {
  if (of === 'offer') return !before.controls.some((one) => one.key === key);
  return of === 'measure' || of === 'picker' || (of === 'soundness' && isSpoilt(key, before));
}

/** `before` is the page as it came back, and `player` has played on it since. */
export function compare(
  facts: Fact[],
  before: View,
  player: Player,
  seen: Map<string, Control>,
  earnsAlone: boolean,
): Comparison {
  const measures = measuresOf(player);
  const read = ({ of, key, first, last, improvement }: Fact): string | undefined => {
    if (of === 'offer') return seen.get(key)?.around;
    if (of === 'number')
      return allSeries.find(({ reading }) => `${reading.key}|${reading.caption}` === key)?.value.toString();
    if (improvement) {
      const standing = standingOf(improvement, measures.get(key));
      return standing && (standing === 'lost' ? first : last);
    }
    if (of === 'income') return earnsAlone ? 'some' : 'none';
    if (of === 'picker') return allSeries.some(hasRisenAlone) ? 'some' : 'none';
    if (of === 'soundness') return isSpoilt(key, before) ? first : undefined;
    const plots = before.controls.filter(({ group }) => group === key);
    return plots.length === 0 ? undefined : of === 'plots' ? String(plots.length) : labelsOf(plots);
  };
  const results = facts.map((fact) => ({ fact, now: read(fact) })).filter(({ now }) => now !== undefined);
  const kept = results.filter(({ fact, now }) => now !== fact.first).map(({ fact }) => fact);
  const lost = results.map(({ fact }) => fact).filter((fact) => !kept.includes(fact));
  // A shop may show its first prices until it is next drawn, though what was bought is there.
  const isOnlyShop =
    lost.every(({ of }) => of === 'offer') &&
    !kept.some(({ of }) => of === 'offer') &&
    kept.some(({ of }) => /number|measure|income|picker/.test(of));
  return { lost: isOnlyShop ? [] : lost, kept };
}

export function tellProgress({ lost, kept }: Comparison): IdleNotes['progress'] {
  return { lost: lost.map(tellLoss), kept: kept.map(({ name }) => name) };
}

function tellLoss({ of, name, first, last }: Fact): string {
  if (of === 'offer') return `${name} is on offer again`;
  if (of === 'planting') return `${name} are gone`;
  return of === 'soundness' ? `${name} shows ${first}` : `${name} went from ${last} back to ${first}`;
}

function isSpoilt(key: string, { readings }: View): boolean {
  return (
    readings.some((one) => one.key === key && Number.isNaN(one.value)) &&
    allSeries.every(({ reading, value }) => reading.key !== key || Number.isNaN(value))
  );
}

function hasRisenAlone(series: Series): boolean {
  return isStock(series) && series.moves.some(({ prompt, from, to }) => !prompt && to > from);
}
