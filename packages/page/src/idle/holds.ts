import type { Control } from '../sight/view.ts';
import type { Session } from './session.ts';
import type { IdleTrace } from './trace.ts';

/** About how long a person's click lasts. */
const HOLD_MS = 80;
const FEWEST_HOLDS = 5;

/** Finds controls that are rebuilt so often that a real click, which needs one node under both halves, gets lost. */
export class Holds {
  readonly #tally = new Map<string, { label: string; held: number; lost: number }>();

  async sample(session: Session): Promise<void> {
    const held = session.view.controls.filter(({ disabled, doubtful, spot }) => !disabled && !doubtful && !spot);
    await session.pass(HOLD_MS);
    const replaced = ({ element, key }: Control): boolean =>
      !element.isConnected && session.view.controls.some((other) => other.key === key);
    for (const control of held) {
      const tally = this.#tally.get(control.key) ?? { label: '', held: 0, lost: 0 };
      this.#tally.set(control.key, {
        label: tally.label || control.label,
        held: tally.held + 1,
        lost: tally.lost + Number(replaced(control)),
      });
    }
  }

  worst(): IdleTrace['holds'] {
    const all = [...this.#tally.values()];
    const most = Math.max(0, ...all.map(({ held }) => held));
    const often = all.filter(({ held }) => held >= Math.min(most, Math.max(FEWEST_HOLDS, most / 3)));
    return often.sort((a, b) => b.lost / b.held - a.lost / a.held)[0];
  }
}
