// Whether upgrades do anything: the difference between a play and the same play without them.
import type { Step } from '@benchpipe/records';
import { counterexample, type Finding, unseen, witness } from '../core/decide.ts';
import type { Played } from '../core/kind.ts';
import { sharedNotes } from '../core/notes.ts';
import { seconds } from '../core/shared-checks.ts';
import { firstLoad, type History, historiesOf } from './history.ts';
import { PLAY_MS } from './notes.ts';

export const WITHOUT_UPGRADES = 'without upgrades';

/** A price may take this long to be counted off the balance. */
const PAYING_MS = 1500;
/** Balances that are rounded for show differ by up to this many of their smallest steps, and by one more for each price. */
const ROUNDING_UNITS = 1.5;
/** Plays that drift further apart than this are not the same, whatever the cause. */
const MOST_DRIFT_UNITS = 6;
const LEAST_ABBREVIATED = 1000;
/** One upgrade may act only offline or by luck, so a failure takes two where there are two. */
const FEWEST_KINDS = 2;
/** An upgrade is given this long to show its effect. */
const FAIR_TRIAL_MS = 20_000;

/** The play that is compared: the first that bought an upgrade. */
export function buyingPlay(plays: Played[]): History | undefined {
  return historiesOf(plays).find(({ upgrades }) => upgrades.length > 0);
}

/** Its steps with a hover in place of each purchase, and of each press that did nothing but might with more coins. */
export function stepsWithoutUpgrades({ steps, upgrades }: History): Step[] {
  const bought = new Set(upgrades.map(({ step }) => step));
  const buyingKeys = new Set(upgrades.map(({ step }) => step.action === 'key' && step.value));
  const isLeftOut = (step: Step): boolean =>
    bought.has(step) ||
    (step.ms > (upgrades[0]?.step.ms ?? 0) && (step.on ? step.noEffect === true : buyingKeys.has(step.value)));
  return firstLoad(steps)
    .filter(({ ms }) => ms <= PLAY_MS)
    .map((step) => ({ ...step, changed: undefined, saw: undefined, ...(isLeftOut(step) && { action: 'hover' }) }));
}

/**
 * The first moment at which the play has gained more than `other`, which bought nothing. Where there is none but
 * the two differ, as they do where coins themselves yield something, they cannot be compared.
 */
export function firstGain({ steps, upgrades, balance }: History, other: Step[]): Finding | undefined {
  const [first] = upgrades;
  if (!balance || !first) return undefined;
  const own = firstLoad(steps).filter(({ ms }) => ms <= (other.at(-1)?.ms ?? 0));
  // A number that a purchase itself changes is its price or its label.
  const isYield = (name: string): boolean =>
    name !== balance.name &&
    upgrades.every(({ step }) => step.changed?.[name] === undefined) &&
    own.filter(({ ms, changed }) => ms < first.step.ms && changed?.[name] !== undefined).length > 1;
  const yields = [...new Set(own.flatMap(({ changed = {} }) => Object.keys(changed)))].filter(isYield);
  const [ours, theirs] = [reader(own), reader(other)];
  let since: { gap: number; bought: number } | undefined = { gap: 0, bought: 0 };
  let differs = false;
  for (const step of own.filter(({ ms }) => ms > first.step.ms)) {
    const [a, b] = [ours(step.ms), theirs(step.ms)];
    const bought = upgrades.filter((one) => one.step.ms < step.ms);
    const which = `"${first.upgrade}"${bought.length > 1 ? ` and ${bought.length - 1} more` : ''}`;
    const name = yields.find((one) => Number(a[one]) > Number(b[one]));
    if (name)
      return witness(
        `${name} stood at ${a[name]} at ${seconds(step.ms)}, and at ${b[name]} in the same play without ${which}`,
        step,
      );

    // How far the other balance is ahead by anything but the prices.
    const without = Number(b[balance.name]);
    const gap = without - Number(a[balance.name]) - bought.reduce((sum, { price }) => sum + price, 0);
    const isPaying = balance.lags && step.ms < (bought.at(-1)?.step.ms ?? 0) + PAYING_MS;
    since = isPaying ? undefined : (since ?? { gap, bought: bought.length });
    if (!since) continue;
    const rounding = (ROUNDING_UNITS + bought.length - since.bought) * Math.max(balance.unit, unitOf(without));
    if (since.gap - gap > rounding)
      return witness(
        `by ${seconds(step.ms)} it had earned ${Number((since.gap - gap).toPrecision(3))} more than the same play without ${which}`,
        step,
      );
    differs ||= Math.abs(gap - since.gap) > Math.min(rounding, MOST_DRIFT_UNITS * balance.unit);
  }
  return differs ? unseen('the same play without its upgrades yielded neither as much nor clearly less') : undefined;
}

export function upgradesWork(plays: Played[]): Finding {
  const history = buyingPlay(plays);
  const other = plays.find(({ name }) => name === WITHOUT_UPGRADES);
  if (!history || !other) return unseen('the play was not repeated without its upgrades');
  const gain = firstGain(history, other.steps);
  if (gain?.is === 'witness') return gain;
  const [ours, theirs] = [history, other].map(({ steps }) => sharedNotes(steps, 'offered')[0]);
  if (ours && theirs && ours.controls > theirs.controls)
    return witness(
      `it offered ${ours.controls} controls, and the same play without upgrades ${theirs.controls}`,
      ours.step,
    );
  if (gain) return gain;
  const tried = history.upgrades.filter(({ step }) => step.ms < PLAY_MS - FAIR_TRIAL_MS);
  const offers = history.end?.shop.filter(({ price }) => price !== undefined).length ?? 0;
  const kinds = new Set(tried.map(({ step }) => step.on)).size;
  const evidence = `the same play without its ${history.upgrades.length === 1 ? 'upgrade' : `${history.upgrades.length} upgrades`} yielded just as much`;
  if (!theirs || kinds < Math.min(FEWEST_KINDS, Math.max(1, offers)))
    return unseen(`${evidence}, but too few of them could be tried`);
  return counterexample(evidence, tried[0]?.step);
}

/** The richer play may show `12.3K` where the other still shows every digit. */
function unitOf(value: number): number {
  const zeros = value >= LEAST_ABBREVIATED ? (/0*$/.exec(String(value))?.[0].length ?? 0) : 0;
  return zeros > 0 ? Math.min(10 ** zeros, 10 ** Math.floor(Math.log10(value) - 1)) : 0;
}

/** Gives the numbers on show just before any gesture at a moment. The moments must come in order. */
function reader(steps: Step[]): (ms: number) => NonNullable<Step['changed']> {
  const numbers = {};
  let at = 0;
  return (ms) => {
    for (let step = steps[at]; step && (step.ms < ms || (step.ms === ms && step.action === 'wait')); step = steps[++at])
      Object.assign(numbers, step.changed);
    return numbers;
  };
}
