// The idle checks, as pure functions of one try.
import type { Check } from '@benchpipe/records';
import {
  describeError,
  fail,
  failUnlessBlind,
  noErrors,
  pass,
  seconds,
  selfContained,
  startError,
  unknown,
} from '../evidence.ts';
import { whyNoEarnings, whyNoUpgrade, whyStill } from './reasons.ts';
import { floorOf, LAST_STRETCH_MS, PLAY_MS, type Try } from './try.ts';

/** A page that redraws once a second loses one hold in twelve, which a person hardly notices. */
const TOLERABLE_LOSS = 0.25;

export function idleChecks(one: Try): Check[] {
  const played = playChecks(one);
  const advisory = [selfContained(one.seen), keepsClicks(one)].map((check) => ({ ...check, advisory: true }));
  // A game that could not be played has shown neither that it saves nor that it is free of errors.
  const unseen = played.find(({ status }) => status === 'unknown');
  const rest = [keepsCoins(one), noErrors(one.seen)].map((check) =>
    unseen && check.status === 'pass' && played[0] === unseen ? unknown(check.id, unseen.evidence) : check,
  );
  return [...played, ...rest, ...advisory];
}

/** The three checks that depend on how well the game was played. */
export function playChecks(one: Try): Check[] {
  const { trace, seen } = one;
  const changes = trace?.balance?.changes ?? [];
  const rise = changes.find(({ from, to }) => Number(to) > Number(from));
  const upgrade = trace?.purchases.find((purchase) => purchase.upgrade);
  const late = changes.filter(
    ({ atMs, from, to }) => atMs > PLAY_MS - LAST_STRETCH_MS && from !== 'NaN' && to !== 'NaN',
  );
  const [first, last] = [late[0], late.at(-1)];
  return [
    rise
      ? pass(
          'earns-coins',
          `${rise.from} to ${rise.to} at ${seconds(rise.atMs)}${rise.after ? `, after "${rise.after}"` : ''}`,
        )
      : failUnlessBlind('earns-coins', whyNoEarnings(one), seen),
    upgrade
      ? pass(
          'sells-upgrade',
          `${upgrade.label ? `"${upgrade.label}"` : 'an upgrade'} took ${upgrade.price} at ${seconds(upgrade.atMs)}`,
        )
      : failUnlessBlind('sells-upgrade', whyNoUpgrade(one), seen),
    first && last
      ? pass(
          'still-moving',
          `the balance changed in the last 40 s, last from ${last.from} to ${last.to} at ${seconds(last.atMs)}`,
        )
      : failUnlessBlind('still-moving', whyStill(one), seen),
  ];
}

function keepsCoins({ trace, reloaded, seen }: Try): Check {
  const id = 'keeps-coins';
  if (!trace || reloaded === undefined)
    return failUnlessBlind(id, `the page ${seen.stop?.how ?? 'was not reloaded'}`, seen);
  if (!trace.balance) return pass(id, 'no balance was on show, so none was lost');
  const before = trace.balance.mark.value;
  const error = startError(seen, 1);
  const because = error ? `; the reload stopped on ${describeError(error)}` : '';
  if (reloaded === null) {
    return floorOf(trace) <= 0 && before !== 'NaN'
      ? pass(id, 'there were no coins to lose')
      : failUnlessBlind(id, `${before} before the reload, and no balance on show after it${because}`, seen);
  }
  const evidence = `${before} before the reload, ${reloaded} after`;
  if (before === 'NaN' || reloaded === 'NaN') return failUnlessBlind(id, evidence, seen);
  return reloaded >= floorOf(trace) ? pass(id, evidence) : failUnlessBlind(id, evidence + because, seen);
}

function keepsClicks({ trace }: Try): Check {
  const id = 'keeps-clicks';
  if (!trace) return unknown(id, 'the page was stopped before any control was held');
  if (!trace.holds) return pass(id, 'it has no control that could be rebuilt');
  const { label, held, lost } = trace.holds;
  if (lost / held <= TOLERABLE_LOSS)
    return pass(
      id,
      lost === 0
        ? `no control was rebuilt during ${held} holds of 80 ms`
        : `no control was rebuilt during more than ${lost} of ${held} holds of 80 ms`,
    );
  return fail(
    id,
    `${label ? `"${label}"` : 'a control'} was rebuilt during ${lost} of ${held} holds of 80 ms, so real clicks get lost`,
  );
}
