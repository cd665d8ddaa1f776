// Why nothing was found, in a sentence that a person could publish. Each says only what the steps show.
import { describeError, seconds, startError } from '../core/shared-checks.ts';
import { type History, peakOf } from './history.ts';

const BLOCKED = {
  invisible: 'an invisible element covers every control',
  visible: 'an element that cannot be dismissed covers every control',
  outside: 'every control lies out of reach',
};

export function whyNoEarnings(history: History): string {
  const { balance, end } = history;
  const blocker = whyUnplayable(history);
  if (blocker || !balance || !end) return blocker ?? 'no balance was on show';
  const { goods, shop, worked } = end;
  const sell = shop.find(({ price }) => price === undefined);
  const never = balance.changes.length > 0 ? `never rose from ${balance.start}` : `stayed at ${balance.start}`;
  if (goods?.takenBy) return `"${goods.takenBy}" took the ${goods.name}, but the balance ${never}`;
  if (goods && sell?.wanted && !sell.usable)
    return `${goods.name} rose to ${goods.peak}, but "${sell.label}" was disabled whenever there were any`;
  if (goods && sell?.presses)
    return `${goods.name} rose to ${goods.peak}, but pressing "${sell.label}" did nothing${errorNote(history)}`;
  if (goods) return `${goods.name} rose to ${goods.peak}, but no control turned them into coins`;
  return `${worked ? 'nothing was ever ready to harvest or sell' : 'nothing changed'}, and the balance ${never}${errorNote(history)}`;
}

export function whyNoUpgrade(history: History): string {
  const blocker = whyUnplayable(history);
  if (blocker || !history.balance || !history.end) return blocker ?? 'no balance was on show';
  const peak = peakOf(history);
  const offers = history.end.shop.filter(({ price }) => price !== undefined);
  const within = offers.filter(({ price = 0 }) => price <= peak);
  const pressed = within.find(({ usable, presses }) => usable && presses > 0);
  const withheld = within.find(({ wanted }) => wanted);
  if (pressed) return `the balance reached ${peak}, but pressing "${pressed.label}" took no coins`;
  if (withheld)
    return `the balance reached ${peak}, but "${withheld.label}" ${withheld.usable ? 'could not be reached' : 'stayed disabled'}`;
  if (within[0])
    return `the balance reached ${peak} only while "${within[0].label}" was not on offer, and nothing else took coins`;
  if (offers[0])
    return `the balance never passed ${peak}, and the cheapest upgrade, "${offers[0].label}", costs ${offers[0].price}`;
  return `the balance reached ${peak}, but no upgrade was on offer`;
}

export function whyStill(history: History): string {
  const { balance, payments } = history;
  const blocker = whyUnplayable(history);
  if (blocker || !balance) return blocker ?? 'no balance was on show';
  const last = balance.changes.at(-1);
  if (!last) return `the balance stayed at ${balance.start} throughout`;
  const seed = payments.findLast(({ upgrade }) => upgrade === undefined);
  const broke =
    seed && Number(last.to) < seed.price ? `, too little for another seed at ${seed.price}` : errorNote(history);
  return `the balance stayed at ${last.to} from ${seconds(last.step.ms)} on${broke}`;
}

function whyUnplayable({ balance, end, seen }: History): string | undefined {
  const error = startError(seen);
  const spoilt = balance?.changes.find(({ to }) => to === 'NaN')?.step;
  if (error && !balance?.changes.length) return `stopped on load: ${describeError(error)}`;
  if (end?.blocked) return BLOCKED[end.blocked];
  if (spoilt)
    return `the balance became NaN at ${seconds(spoilt.ms)}${spoilt.target ? `, after "${spoilt.target}"` : ''}`;
  if (balance?.start === 'NaN') return 'the balance showed no number from the start';
  return end?.hasControls === false && !end.worked ? 'the page has no control that can be pressed' : undefined;
}

function errorNote({ seen }: History): string {
  const error = seen.errors.find(({ load }) => load === 0);
  return error ? `; at ${seconds(error.atMs)} it raised ${describeError(error)}` : '';
}
