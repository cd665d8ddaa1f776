// Why a check failed, in a sentence that a person could publish. Each says only what the trace shows.
import { describeError, seconds, startError } from '../evidence.ts';
import { peakOf, type Try } from './try.ts';

export function whyNoEarnings(one: Try): string {
  const blocker = whyUnplayable(one);
  const { trace } = one;
  if (blocker || !trace?.balance) return blocker ?? 'no balance was on show';
  const { goods, controls, balance, lastWorkMs, presses } = trace;
  const sell = controls.find(({ kind }) => kind === 'sell');
  const never = balance.changes.length > 0 ? `never rose from ${balance.start}` : `stayed at ${balance.start}`;
  if (goods?.takenBy) return `"${goods.takenBy}" took the ${goods.name}, but the balance ${never}`;
  if (goods && sell && !sell.usable)
    return `${goods.name} rose to ${goods.peak}, but "${sell.label}" was disabled whenever there were any`;
  if (goods && sell) return `${goods.name} rose to ${goods.peak}, but pressing "${sell.label}" did nothing`;
  if (goods) return `${goods.name} rose to ${goods.peak}, but no control turned them into coins`;
  if (lastWorkMs === undefined) return `${presses} presses changed nothing, and the balance ${never}${errorNote(one)}`;
  return `nothing was ever ready to harvest or sell, and the balance ${never}${errorNote(one)}`;
}

export function whyNoUpgrade(one: Try): string {
  const blocker = whyUnplayable(one);
  const { trace } = one;
  if (blocker || !trace?.balance) return blocker ?? 'no balance was on show';
  const peak = peakOf(trace);
  const offers = trace.controls.filter(({ kind }) => kind === 'offer').sort((a, b) => (a.price ?? 0) - (b.price ?? 0));
  const pressed = offers.find(({ usable, presses, price = 0 }) => usable && presses > 0 && price <= peak);
  const withheld = offers.find(({ wanted, price = 0 }) => wanted && price <= peak);
  if (pressed) return `the balance reached ${peak}, but pressing "${pressed.label}" took no coins`;
  if (withheld)
    return `the balance reached ${peak}, but "${withheld.label}" ${withheld.usable ? 'could not be reached' : 'stayed disabled'}`;
  if (offers[0])
    return `the balance never passed ${peak}, and the cheapest upgrade, "${offers[0].label}", costs ${offers[0].price}`;
  return `the balance reached ${peak}, but no upgrade was on offer`;
}

export function whyStill(one: Try): string {
  const blocker = whyUnplayable(one);
  const { trace } = one;
  if (blocker || !trace?.balance) return blocker ?? 'no balance was on show';
  const last = trace.balance.changes.at(-1);
  if (!last) return `the balance stayed at ${trace.balance.start} throughout`;
  const seed = trace.purchases.findLast(({ upgrade }) => !upgrade);
  const broke =
    seed && Number(last.to) < seed.price ? `, too little for another seed at ${seed.price}` : errorNote(one);
  return `the balance stayed at ${last.to} from ${seconds(last.atMs)} on${broke}`;
}

function whyUnplayable({ trace, seen }: Try): string | undefined {
  const error = startError(seen);
  const spoilt = trace?.balance?.changes.find(({ to }) => to === 'NaN');
  if (seen.stop && (trace?.playedMs ?? 0) < 95_000) return `the page ${seen.stop.how}`;
  if (error && !trace?.balance?.changes.length) return `stopped on load: ${describeError(error)}`;
  if (trace?.covered)
    return `${trace.covered === 'invisible' ? 'an invisible element' : 'an element that cannot be dismissed'} covers every control`;
  if (spoilt)
    return `the balance became NaN at ${seconds(spoilt.atMs)}${spoilt.after ? `, after "${spoilt.after}"` : ''}`;
  if (trace?.balance?.start === 'NaN') return 'the balance showed no number from the start';
  return trace?.controls.length === 0 ? 'the page has no control that can be pressed' : undefined;
}

function errorNote({ seen }: Try): string {
  const error = seen.errors.find(({ load }) => load === 0);
  return error ? `; at ${seconds(error.atMs)} it raised ${describeError(error)}` : '';
}
