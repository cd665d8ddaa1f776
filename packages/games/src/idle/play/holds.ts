import { shorten } from '@benchpipe/page/sight/captions';
import type { Control } from '@benchpipe/page/sight/view';
import type { IdleNotes } from '../notes.ts';
import type { Player } from './player.ts';

/** About how long a person's click lasts. */
const HOLD_MS = 80;
/** A control is judged only if it was held this often, and for this share of the most. */
const FEWEST_HOLDS = 5;
const OFTEN = 1 / 3;

/** Finds controls that are rebuilt so often that a real click, which needs one node under both halves, gets lost. */
export class Holds {
  readonly #tally = new Map<string, { label: string; held: number; lost: number }>();

  async sample(player: Player): Promise<void> {
    const held = player.view.controls.filter(({ disabled, doubtful, spot }) => !disabled && !doubtful && !spot);
    await player.pass(HOLD_MS);
    const replaced = ({ element, key }: Control): boolean =>
      !element.isConnected && player.view.controls.some((other) => other.key === key);
    for (const control of held) {
      const tally = this.#tally.get(control.key) ?? { label: '', held: 0, lost: 0 };
      this.#tally.set(control.key, {
        label: tally.label || shorten(control.label),
        held: tally.held + 1,
        lost: tally.lost + Number(replaced(control)),
      });
    }
  }

  worst(): IdleNotes['end']['holds'] {
    const all = [...this.#tally.values()];
    const most = Math.max(0, ...all.map(({ held }) => held));
    const often = all.filter(({ held }) => held >= Math.min(most, Math.max(FEWEST_HOLDS, most * OFTEN)));
    return often.sort((a, b) => b.lost / b.held - a.lost / a.held)[0];
  }
}
