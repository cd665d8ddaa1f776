// The facts from which a failure is explained: what became of the goods, the sell control and the offers.
import { leadsAway } from '../hand/press.ts';
import { isSeeThrough, reach } from '../hand/reach.ts';
import { GOODS, STATISTIC } from '../words.ts';
import { offerOf } from './offers.ts';
import type { Series } from './series.ts';
import type { Session } from './session.ts';
import type { ControlStory, IdleTrace } from './trace.ts';

const MOST_STORIES = 40;

export class Stories {
  readonly #session: Session;
  readonly #byKey = new Map<string, ControlStory>();

  constructor(session: Session) {
    this.#session = session;
  }

  note(): void {
    const { view, budget, balance } = this.#session;
    const inHand = (this.#goodsSeries()?.value ?? 0) > 0;
    for (const control of view.controls) {
      if (leadsAway(control)) continue;
      const price = budget.priceOf(control);
      const kind = offerOf(control).says === 'sell' ? 'sell' : price !== undefined ? 'offer' : 'other';
      const wanted = kind === 'sell' ? inHand : (balance?.series.value ?? 0) >= (price ?? 0);
      const old = this.#byKey.get(control.key);
      if (old && (old.usable || !wanted || (kind === 'other' && old.kind !== 'other'))) continue;
      const label = /\p{L}{4}/u.test(control.label) ? control.label : control.around;
      this.#byKey.set(control.key, {
        label: shorten(label),
        kind,
        price,
        presses: 0,
        wanted,
        usable: wanted && !control.disabled,
      });
    }
  }

  tell(): Pick<IdleTrace, 'controls' | 'goods'> {
    const presses = new Map<string, number>();
    for (const { control } of this.#session.ledger.acts) presses.set(control.key, (presses.get(control.key) ?? 0) + 1);
    const stories = [...this.#byKey].map(([key, story]) => ({ ...story, presses: presses.get(key) ?? 0 }));
    const controls = stories
      .sort((a, b) => Number(a.kind === 'other') - Number(b.kind === 'other'))
      .slice(0, MOST_STORIES);
    const series = this.#goodsSeries();
    if (!series) return { controls };
    const taken = series.moves.find(({ from, to, prompt }) => to < from && prompt)?.act?.control.label;
    const name =
      /\p{L}[\p{L} ]*/u.exec(series.reading.caption)?.[0].trim().toLowerCase() || series.reading.caption || 'the goods';
    return { controls, goods: { name, peak: peakOf(series), takenBy: taken && shorten(taken) } };
  }

  /** What is on top, if nothing on show can be reached. */
  cover(): IdleTrace['covered'] {
    const { controls } = this.#session.view;
    const tries = controls.filter(({ doubtful }) => !doubtful).map((control) => reach(control, controls));
    if (tries.some((target) => 'element' in target)) return undefined;
    const cover = tries.flatMap((target) => ('cover' in target && target.cover) || [])[0];
    return cover && (isSeeThrough(cover) ? 'invisible' : 'visible');
  }

  #goodsSeries(): Series | undefined {
    const { ledger, balance } = this.#session;
    const raised = ledger.series.filter(
      (series) =>
        series !== balance?.series &&
        series.reading.amount &&
        !series.reading.within &&
        series.moves.some(({ from, to, prompt }) => to > from && prompt) &&
        !STATISTIC.test(series.reading.caption),
    );
    return raised.find(({ reading }) => GOODS.test(`${reading.caption} ${reading.names}`)) ?? raised[0];
  }
}

export function shorten(label: string): string {
  const letters = [...label];
  return letters.length > 48 ? `${letters.slice(0, 47).join('').trimEnd()}…` : label;
}

function peakOf({ first, moves }: Series): number {
  return moves.reduce((peak, { to }) => Math.max(peak, to || 0), first || 0);
}
