import { leadsAway, press } from '../hand/press.ts';
import { reach } from '../hand/reach.ts';
import { look } from '../sight/look.ts';
import type { Reading, View } from '../sight/view.ts';
import { wait } from '../world/clock.ts';
import { isSelected } from './balance.ts';
import { looksRisky } from './caution.ts';
import { offerOf, unitsIn } from './offers.ts';
import { valueNear } from './series.ts';
import { type BalanceMark, type Shown, shown } from './trace.ts';

export interface ReloadOrders {
  mark?: BalanceMark;
  /** The balance that shows nothing was lost. Until it is seen, the player looks behind start screens for it. */
  enough: number;
  coins?: string;
}

const STEP_MS = 100;
/** Time for a save to load and a tween to count up, but not for much idle income. */
const SETTLE_MS = 1500;
const MOST_PRESSES = 8;

/** The balance after a reload, or null when none is on show. */
export async function readAfterReload({ mark, enough, coins }: ReloadOrders): Promise<Shown | null> {
  const pressed = new Set<string>();
  let value: number | undefined;
  do {
    for (let waited = 0; waited < SETTLE_MS; waited += STEP_MS) {
      await wait(STEP_MS);
      const reading = mark && find(look(), mark, coins);
      if (reading) value = valueNear(reading, enough);
      // The first moments may show the markup's placeholder, and errors in the save need time to surface.
      if (waited >= 5 * STEP_MS && value !== undefined && value >= enough) return shown(value);
    }
  } while (mark && pressed.size < MOST_PRESSES && (await goOn(mark, coins, pressed)));
  return value === undefined ? null : shown(value);
}

function find({ readings }: View, { key, caption }: BalanceMark, coins?: string): Reading | undefined {
  if (coins) return readings.find((reading) => isSelected(reading, coins));
  const units = unitsIn(caption);
  const akin = (reading: Reading): boolean => unitsIn(reading.caption).some((unit) => units.includes(unit));
  return (
    readings.find((reading) => reading.key === key && (reading.caption === caption || akin(reading))) ??
    readings.find((reading) => reading.caption === caption && caption !== '' && !reading.within) ??
    readings.find((reading) => reading.key === key)
  );
}

/** Presses what may stand between a returning player and the balance. Where that is in plain view, nothing does. */
async function goOn(mark: BalanceMark, coins: string | undefined, pressed: Set<string>): Promise<boolean> {
  const view = look();
  const { controls } = view;
  const targets = controls.map((control) => ({ control, target: reach(control, controls) }));
  const covered = targets.filter(({ target }) => 'cover' in target && target.cover).length;
  if (find(view, mark, coins) && covered < Math.max(1, controls.length / 2) && controls.length > 2) return false;
  for (const { control } of targets) {
    const { says, tagged } = offerOf(control);
    const target = reach(control, controls);
    const name = `${control.key}|${control.label}`;
    if (pressed.has(name) || !('element' in target) || control.disabled || leadsAway(control) || looksRisky(control))
      continue;
    if (says === 'sell' || (tagged && says !== undefined)) continue;
    pressed.add(name);
    await press(target);
    return true;
  }
  return false;
}
