// Finds the balance again after the reload.
import { leadsAway, reach } from '@benchpipe/page/hand/reach';
import { act, observe } from '@benchpipe/page/log/log';
import { valueNear } from '@benchpipe/page/log/series';
import { unitsIn } from '@benchpipe/page/sight/captions';
import type { Reading, View } from '@benchpipe/page/sight/view';
import { wait } from '@benchpipe/page/world/clock';
import { isSelected } from './balance.ts';
import { looksRisky } from './caution.ts';
import { offerOf } from './offers.ts';

/** Where the balance was and what it was called, or the user's selector for it. */
export interface BalanceMark extends Pick<Reading, 'key' | 'caption'> {
  coins?: string;
}

type Found = Pick<Reading, 'key' | 'value'>;

const STEP_MS = 100;
/** The first moments may show the markup's placeholder, and errors in the save need time to surface. */
const SOONEST_MS = 600;
/** Time for a save to load and a tween to count up, but not for much idle income. */
const SETTLE_MS = 1500;
const MOST_PRESSES = 8;
/** A page with no more than this may be a start screen, even with the balance on it. */
const START_SCREEN_CONTROLS = 2;

/** Until it sees `enough`, which shows that nothing was lost, it looks behind start screens. */
export async function findBalanceAgain(mark: BalanceMark | undefined, enough: number): Promise<Found | undefined> {
  const pressed = new Set<string>();
  let found: Found | undefined;
  do {
    for (let waited = STEP_MS; waited <= SETTLE_MS; waited += STEP_MS) {
      await wait(STEP_MS);
      const reading = mark && waited >= SOONEST_MS ? find(observe(), mark) : undefined;
      if (reading) found = { key: reading.key, value: valueNear(reading, enough) };
      if (reading && found && found.value >= enough) return found;
    }
  } while (mark && pressed.size < MOST_PRESSES && (await goOn(mark, pressed)));
  return found;
}

function find({ readings }: View, { key, caption, coins }: BalanceMark): Reading | undefined {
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
async function goOn(mark: BalanceMark, pressed: Set<string>): Promise<boolean> {
  const view = observe();
  const { controls } = view;
  const targets = controls.map((control) => ({ control, target: reach(control, controls) }));
  const covered = targets.filter(({ target }) => 'cover' in target && target.cover).length;
  if (find(view, mark) && covered < Math.max(1, controls.length / 2) && controls.length > START_SCREEN_CONTROLS)
    return false;
  for (const { control } of targets) {
    const { says, tagged } = offerOf(control);
    const target = reach(control, controls);
    const name = `${control.key}|${control.label}`;
    if (pressed.has(name) || !('element' in target) || control.disabled || leadsAway(control) || looksRisky(control))
      continue;
    if (says === 'sell' || (tagged && says !== undefined)) continue;
    pressed.add(name);
    await act({ action: 'press', control });
    return true;
  }
  return false;
}
