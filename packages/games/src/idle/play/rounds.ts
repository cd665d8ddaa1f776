// The two ways of choosing what to do. Each plays one round at a call.
import type { Control } from '@benchpipe/page/sight/view';
import { now } from '@benchpipe/page/world/clock';
import { type Option, otherGestures, pressOn, usable } from '../../core/play/options.ts';
import { looksRisky } from './caution.ts';
import { type Effect, seemsIdle } from './effects.ts';
import { Habits } from './habits.ts';
import type { Player } from './player.ts';
import { faceOf, isPlot, placeOf } from './plots.ts';

export type Round = () => Promise<void>;

/** Presses in a row on a control that keeps working, as a clicker's does: more where the last round spent many on other things. */
const BURST = { least: 8, most: 24 };
/** A plot gets this many presses in a round besides a burst. */
const SOW_AND_REAP = 2;
/** Plots come first, so that money goes into the ground before it goes to the shop. What may be no control comes last. */
const RANK = { plot: 0, other: 1, offer: 2, doubtful: 3 };
/** A control that has twice done nothing when pressed again at once, as "Sell all" does, gets no more bursts. */
const MOST_FAILED_BURSTS = 2;
/** After this many presses on plots the rest of the page gets its turn, and as many again. */
const MOST_ON_PLOTS = 24;
/** So many presses may seem to change a number that was only catching up. */
const CHANCE_ANSWERS = 2;
/** Gestures other than a press in one round: those that have worked, and those that are only tried. */
const OTHER_GESTURES = { proven: 8, tried: 4 };
/** Other gestures are tried when for this long nothing has been earned, or bought. Those that nothing suggests wait longer, as do presses on what may be no control. */
const STALLED_MS = { earning: 4000, buying: 20_000, unlikely: 15_000, doubtful: 8000 };

/** Does all the work that is in view, then takes the switch (tab, tool, dialog) that has waited longest. */
export function learnerRounds(player: Player): Round {
  const { budget } = player;
  const habits = new Habits();
  const failedBursts = new Map<string, number>();
  const others = otherGestureRounds(player, habits);
  const insistedOn = new Set<string>();
  const lastRounds = new Map<string, number>();
  let round = 0;
  let fruitless = 0;
  let route: Control | undefined;

  /** The plot in hand comes first, then those that the last round did not get to. */
  const turnOf = ({ key }: Control): number =>
    lastRounds.get(key) === round ? -1 : Number(lastRounds.get(key) === round - 1);
  const isOpen = (control: Control): boolean => player.allows(pressOn(control));
  const attempt = async (control: Control): Promise<Effect | undefined> => {
    const affordable = budget.canAfford(control);
    let effect = await player.play(pressOn(control), habits.isNew(control, affordable));
    if (seemsIdle(effect) && deservesBurst(player, control, insistedOn)) {
      insistedOn.add(control.key);
      effect = await insist(player, control);
    }
    if (effect && effect !== 'work') fruitless++;
    if (effect) habits.learn(control, affordable, effect, Number.isFinite(sinceEarning(player)));
    return effect;
  };

  const work = async (): Promise<{ worked: boolean; switched?: Control }> => {
    const pressed = new Map<string, number>();
    const timesOf = (name: string): number => pressed.get(name) ?? 0;
    const burst = Math.min(BURST.most, Math.max(BURST.least, 2 * fruitless));
    let worked = false;
    for (let onPlots = 0, presses = 0; presses < 2 * MOST_ON_PLOTS && !player.isOver; ) {
      const controls = usable(player.view.controls);
      habits.readMode(controls);
      const rank = (one: Control): number =>
        (one.doubtful ? RANK.doubtful : 0) +
        RANK[budget.priceOf(one) !== undefined ? 'offer' : isPlot(one) ? 'plot' : 'other'];
      const [control] = controls
        .filter(
          (one) =>
            timesOf(one.key + faceOf(one)) < burst && timesOf(one.key) < burst + SOW_AND_REAP && !habits.isSwitch(one),
        )
        .filter((one) => onPlots < MOST_ON_PLOTS || !isPlot(one) || budget.priceOf(one) !== undefined)
        .filter((one) => !one.doubtful || habits.hasWorked(one) || sinceEarning(player) > STALLED_MS.doubtful)
        .filter((one) => habits.isDue(one, budget.canAfford(one)) && isOpen(one))
        .sort((a, b) => rank(a) - rank(b) || (rank(a) === RANK.plot ? turnOf(a) - turnOf(b) : 0));
      if (!control) break;
      const effect = await attempt(control);
      if (effect === 'select' || effect === 'toggle' || effect === 'view') return { worked, switched: control };
      if (!effect) continue;
      presses++;
      onPlots += Number(isPlot(control));
      lastRounds.set(control.key, round);
      worked ||= effect === 'work';
      const [face, kind] = [control.key + faceOf(control), placeOf(control) + faceOf(control)];
      if (timesOf(face) > 0) failedBursts.set(kind, effect === 'work' ? -burst : (failedBursts.get(kind) ?? 0) + 1);
      const isPaid = [...(player.presses.at(-1)?.changes.values() ?? [])].some((by) => by < 0);
      const after = player.view.controls.find(({ key }) => key === control.key);
      const goesOn =
        effect === 'work' &&
        !isPaid &&
        after &&
        faceOf(after) === faceOf(control) &&
        (failedBursts.get(kind) ?? 0) < MOST_FAILED_BURSTS;
      if (goesOn && timesOf(face) + 1 === burst) fruitless = 0;
      pressed.set(face, goesOn ? timesOf(face) + 1 : burst).set(control.key, timesOf(control.key) + 1);
    }
    return { worked };
  };

  return async () => {
    const began = now();
    round++;
    const { worked, switched } = await work();
    if (route) habits.learnRoute(route, worked);
    route = switched;
    if (!route) await others();
    if (!route && !player.isOver) {
      const controls = usable(player.view.controls);
      const isStuck =
        !worked && !controls.some((one) => habits.hasWorked(one) && !habits.isSwitch(one) && player.canReach(one));
      route = habits.nextSwitches(controls, isStuck).find((one) => isOpen(one) && player.canReach(one));
      if (route && (await attempt(route)) === 'work') {
        habits.learnRoute(route, true);
        route = undefined;
      }
    }
    if (now() === began) await player.pass(player.orders.paceMs);
  };
}

/** Where presses have long changed no number, one of them may only be too small or too slow to show. */
function deservesBurst(player: Player, control: Control, insistedOn: Set<string>): boolean {
  if (now() < STALLED_MS.unlikely || insistedOn.has(control.key)) return false;
  if (control.doubtful || control.spot || isPlot(control) || looksRisky(control)) return false;
  const answers = player.presses.filter(({ changes }) => changes.size > 0).length;
  return answers <= CHANCE_ANSWERS && player.budget.priceOf(control) === undefined;
}

/** Presses again and again for as long as that leads nowhere else. It has worked if any of the presses did. */
async function insist(player: Player, control: Control): Promise<Effect | undefined> {
  let effect: Effect | undefined;
  let hasWorked = false;
  for (let times = 0; times < BURST.least && !player.isOver; times++) {
    effect = await player.play(pressOn(control));
    if (effect === 'work') hasWorked = true;
    else if (!seemsIdle(effect)) break;
  }
  return hasWorked ? 'work' : effect;
}

/** Drags, keys, holds and the like are for when presses are not enough. The search finds the ones that work. */
function otherGestureRounds(player: Player, habits: Habits): Round {
  const { search, budget } = player;
  let hasProven = false;
  return async () => {
    const idleMs = Math.min(now(), sinceEarning(player));
    const sinceBuying = now() - (budget.payments.findLast(({ upgrade }) => upgrade)?.press.atMs ?? 0);
    const isStalled =
      player.view.controls.length === 0 || idleMs > STALLED_MS.earning || sinceBuying > STALLED_MS.buying;
    const isWorthTrying = ({ isLikely, action, subject }: Option): boolean =>
      (isLikely || idleMs > STALLED_MS.unlikely) &&
      !(/hold|drag/.test(action) && !isLikely && habits.isProven(subject));
    const left = { proven: hasProven ? OTHER_GESTURES.proven : 0, tried: isStalled ? OTHER_GESTURES.tried : 0 };
    while (left.proven + left.tried > 0 && !player.isOver) {
      const isWanted = (option: Option): boolean =>
        search.hasWorked(option) ? left.proven > 0 : left.tried > 0 && isWorthTrying(option);
      const option = search.pick(
        otherGestures(player.view, search.random).filter((one) => isWanted(one) && player.allows(one)),
      );
      if (!option) return;
      left[search.hasWorked(option) ? 'proven' : 'tried']--;
      hasProven = (await player.play(option)) === 'work' || hasProven;
    }
  };
}

/** Does whatever the search picks. */
export function searchRounds(player: Player): Round {
  const { search } = player;
  return async () => {
    const option = search.pick(search.everyOption().filter((one) => player.allows(one)));
    if (option) await player.play(option);
    else await player.pass(player.orders.paceMs);
  };
}

function sinceEarning({ balance }: Player): number {
  const rise = balance?.certain ? balance.series.moves.findLast(({ from, to }) => to > from) : undefined;
  return now() - (rise?.atMs ?? Number.NEGATIVE_INFINITY);
}
