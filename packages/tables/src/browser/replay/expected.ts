import { observe } from '@benchpipe/page/log/log';
import { allSeries, isShowing, shown } from '@benchpipe/page/log/series';
import type { Step } from '@benchpipe/records';

/** The numbers that the record says were on show, as far as the replay has come. */
export class Expected {
  readonly #values = new Map<string, number | string>();
  #justChanged: string[] = [];

  add({ action, changed = {} }: Step): void {
    if (action !== 'scroll') this.#justChanged = Object.keys(changed);
    for (const [name, value] of Object.entries(changed)) this.#values.set(name, value);
  }

  /** How the page differs now, if it does. */
  difference(): string | undefined {
    observe();
    for (const [name, value] of this.#values) {
      // Numbers with one caption are told apart by the order in which they were first seen, which may be another here.
      const namesakes = allSeries.filter((series) => captionOf(series.name) === captionOf(name));
      if (namesakes.some((series) => shown(series.value) === value)) continue;
      const here = namesakes.find((series) => series.name === name && isShowing(series));
      if (here) return `${name} is ${shown(here.value)} here, and ${value} in the record`;
      const isMissing = !allSeries.some((series) => isShowing(series) && shown(series.value) === value);
      if (isMissing && this.#justChanged.includes(name)) return `${name} is not on show, and is ${value} in the record`;
    }
    return undefined;
  }
}

function captionOf(name: string): string {
  return name.replace(/ \(\d+\)$/, '');
}
