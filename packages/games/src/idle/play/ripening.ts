// Times plots from the press that set them growing until they look as they do when they are reaped.
import type { View } from '@benchpipe/page/sight/view';
import { now } from '@benchpipe/page/world/clock';
import type { Sample } from './measures.ts';
import { faceOf, isPlot } from './plots.ts';
import { gainsOf, type Press } from './press.ts';

interface Growing {
  /** Its face when it was pressed. */
  from: string;
  pressedMs: number;
  face: string;
  /** It took on that face between these two looks. */
  changed?: [number, number];
}

export class Ripening {
  /** Negative, since less is better. Those under one key are of one crop. */
  readonly times: { key: string; sample: Sample }[] = [];
  readonly #growing = new Map<string, Growing>();
  #lookedMs = 0;
  #view: View | undefined;

  look(view: View): void {
    for (const control of view === this.#view || this.#growing.size === 0 ? [] : view.controls) {
      const plot = this.#growing.get(control.key);
      if (!plot || plot.face === faceOf(control)) continue;
      plot.changed = [this.#lookedMs, now()];
      plot.face = faceOf(control);
    }
    this.#view = view;
    this.#lookedMs = now();
  }

  /** Takes a plot out of the watch, for the press that is about to be made on it. */
  take(key: string): Growing | undefined {
    const plot = this.#growing.get(key);
    this.#growing.delete(key);
    return plot;
  }

  note(press: Press, taken: Growing | undefined): void {
    const { control, atMs } = press;
    if (!isPlot(control)) return;
    const face = faceOf(control);
    const after = this.#view?.controls.find(({ key }) => key === control.key);
    if (!after || faceOf(after) === face) {
      if (taken) this.#growing.set(control.key, taken);
      return;
    }
    if (taken?.changed && taken.face === face && gainsOf(press).length > 0) {
      const [low, high] = [taken.pressedMs - taken.changed[1], taken.pressedMs - taken.changed[0]];
      const told = `${Number((-(low + high) / 2000).toFixed(1))} s`;
      const sample = { low, high, told, fromMs: taken.pressedMs, toMs: taken.changed[1] };
      this.times.push({ key: `${control.group}|${taken.from}|${face}`, sample });
    }
    this.#growing.set(control.key, { from: face, pressedMs: atMs, face: faceOf(after) });
  }
}
