// What the plays of an idle game show of each check.
import { advisory, counterexample, decide, type Finding, noWitness, unseen, witness } from '../core/decide.ts';
import type { Played, Setting } from '../core/kind.ts';
import { describeError, looksRight, noErrors, seconds, selfContained, startError } from '../core/shared-checks.ts';
import { floorOf, type History, historiesOf, historyOf, notes, peakOf, riseIn } from './history.ts';
import { PLAY_MS } from './notes.ts';
import { whyNoEarnings, whyNoUpgrade, whyStill } from './reasons.ts';
import { upgradesWork } from './upgrades.ts';

const LAST_STRETCH_MS = 40_000;
/** A page that redraws once a second loses one hold in twelve, which a person hardly notices. */
const TOLERABLE_LOSS = 0.25;
/** The balance is read this soon after the reload, so a new game may have earned as much as it did in its first moments. */
const READ_WITHIN_MS = 2000;

export function idleFindings(plays: Played[], setting: Setting): Record<string, Finding> {
  const histories = historiesOf(plays);
  const { name, rival } = histories.find(({ balance }) => balance)?.balance ?? {};
  const isSure = rival === undefined || histories.some(({ balance }) => balance?.certain);
  const ifSure = (found: Finding): Finding =>
    isSure || found.is === 'witness'
      ? found
      : unseen(`${found.evidence}, but the balance may be "${rival}" and not "${name}"; name it with --coins`);
  const found = playFindings(plays);
  const played = {
    'earns-coins': ifSure(found['earns-coins']),
    'sells-upgrade': ifSure(found['sells-upgrade']),
    'still-moving': ifSure(found['still-moving']),
  };
  const ownPlays = plays.filter(({ isAdvisory }) => !isAdvisory);
  // A game that could not be played has shown neither that it saves nor that it is free of errors.
  const earning = decide(played['earns-coins'], ownPlays);
  const ifPlayed = (found: Finding): Finding =>
    earning.status === 'unknown' && found.is === 'witness' ? unseen(earning.evidence) : found;
  const buying = played['sells-upgrade'];
  return {
    ...played,
    'keeps-coins': ifPlayed(ifSure(keepsCoins(histories))),
    'no-errors': ifPlayed(noErrors(ownPlays)),
    'self-contained': advisory(selfContained(ownPlays)),
    'keeps-clicks': advisory(keepsClicks(histories[0])),
    'upgrades-work': advisory(
      buying.is === 'witness'
        ? upgradesWork(plays)
        : { ...buying, evidence: `no upgrade could be bought: ${buying.evidence}` },
    ),
    'keeps-progress': advisory(keepsProgress(histories)),
    'looks-right': looksRight(plays, setting),
  };
}

/** The three checks that depend on how well the game was played. A witness in any play will do. */
export function playFindings(plays: Played[]): Record<'earns-coins' | 'sells-upgrade' | 'still-moving', Finding> {
  const histories = historiesOf(plays);
  const richest = histories.reduce(
    (a, b) => (peakOf(b) > peakOf(a) ? b : a),
    histories[0] ?? historyOf(plays[0] as Played),
  );
  const find = (found: (history: History) => Finding | undefined, why: (history: History) => string): Finding =>
    histories.map(found).find(Boolean) ??
    (histories.length > 0
      ? noWitness(why(richest))
      : unseen('the game kept starting over, and the player could not find out why'));
  return {
    'earns-coins': find(earnsCoins, whyNoEarnings),
    'sells-upgrade': find(sellsUpgrade, whyNoUpgrade),
    'still-moving': find(stillMoving, whyStill),
  };
}

function earnsCoins(history: History): Finding | undefined {
  const { from, to, step } = riseIn(history) ?? {};
  return (
    step && witness(`${from} to ${to} at ${seconds(step.ms)}${step.target ? `, after "${step.target}"` : ''}`, step)
  );
}

function sellsUpgrade({ upgrades: [first] }: History): Finding | undefined {
  return (
    first &&
    witness(
      `${first.upgrade ? `"${first.upgrade}"` : 'an upgrade'} took ${first.price} at ${seconds(first.step.ms)}`,
      first.step,
    )
  );
}

function stillMoving({ balance }: History): Finding | undefined {
  const last = balance?.changes.findLast(
    ({ step, from, to }) => step.ms > PLAY_MS - LAST_STRETCH_MS && from !== 'NaN' && to !== 'NaN',
  );
  return (
    last &&
    witness(
      `the balance changed in the last 40 s, last from ${last.from} to ${last.to} at ${seconds(last.step.ms)}`,
      last.step,
    )
  );
}

/** The first play that lost coins at its reload, or that ended richer than a new game and so had some to lose. */
export function tellingReload(histories: History[]): History | undefined {
  // A play that never earned may have taken the wrong number for the balance.
  const earning = histories.filter(riseIn);
  return (earning.length > 0 ? earning : histories.slice(0, 1)).find((history) => {
    const { balance, reloaded } = history;
    if (!balance || !reloaded) return false;
    const { value } = reloaded;
    if (value === 'NaN' || balance.last === 'NaN' || (value ?? 0) < floorOf(history)) return true;
    const early = balance.changes
      .filter(({ step }) => step.ms <= balance.step.ms + READ_WITHIN_MS)
      .map(({ to }) => Number(to));
    return floorOf(history) > Math.max(Number(balance.start), ...early);
  });
}

function keepsCoins(histories: History[]): Finding {
  const history = tellingReload(histories) ?? histories[0];
  if (!history?.reloaded) return noWitness('the page was not reloaded');
  const { balance, reloaded, seen, end } = history;
  const { value, step } = reloaded;
  if (!balance)
    return end?.worked && !startError(seen)
      ? unseen('no balance could be found')
      : witness('no balance was on show, so there was nothing to keep', step);
  const error = startError(seen, 1);
  const because = error ? `; the reload stopped on ${describeError(error)}` : '';
  const floor = floorOf(history);
  if (value === null && floor <= 0 && balance.last !== 'NaN') return witness('there was nothing to keep', step);
  if (value === null) {
    const evidence = `${balance.last} before the reload, and no balance on show after it${because}`;
    return error ? counterexample(evidence, step) : unseen(evidence);
  }
  const evidence = `${balance.last} before the reload, ${value} after`;
  if (value === 'NaN' || balance.last === 'NaN' || value < floor) return counterexample(evidence + because, step);
  return witness(value === 0 || !riseIn(history) ? `${evidence}: there was nothing to keep` : evidence, step);
}

function keepsProgress(histories: History[]): Finding {
  const all = histories.flatMap(({ steps }) => notes(steps, 'progress'));
  const {
    lost = [],
    kept = [],
    step,
  } = all.find((one) => one.lost.length > 0) ?? all.find((one) => one.kept.length > 0) ?? {};
  if (lost.length > 0) return counterexample(`after the reload, ${lost.slice(0, 2).join(' and ')}`, step);
  const error = histories[0] && startError(histories[0].seen, 1);
  if (error && !error.doubt && kept.length === 0 && histories[0]?.end?.worked)
    return counterexample(`the reload stopped on ${describeError(error)}`, step);
  return kept.length > 0
    ? witness(`after the reload, ${kept.slice(0, 3).join(', ')} stood as before`, step)
    : unseen('nothing that was bought or planted could be read');
}

function keepsClicks(history?: History): Finding {
  if (!history?.end) return unseen('the page was stopped before any control was held');
  if (!history.end.holds) return witness('it has no control that could be rebuilt');
  const { label, held, lost } = history.end.holds;
  if (lost / held > TOLERABLE_LOSS)
    return counterexample(
      `${label ? `"${label}"` : 'a control'} was rebuilt during ${lost} of ${held} holds of 80 ms, so real clicks get lost`,
    );
  return witness(`no control was rebuilt during ${lost === 0 ? '' : `more than ${lost} of `}${held} holds of 80 ms`);
}
