// What the plays show of each arcade check.
import { advisory, counterexample, type Finding, noWitness, unseen, witness } from '../core/decide.ts';
import type { Played, Setting } from '../core/kind.ts';
import { describeError, looksRight, noErrors, seconds, selfContained } from '../core/shared-checks.ts';
import { lifeOf, notes, notesOf, telltales } from './history.ts';
import { PROGRESS, SCORE } from './words.ts';

const PLAYED = ['starts', 'responds', 'scores', 'ends', 'restarts'];
const NEEDS_LAYOUT = 'an arcade game is judged by what is drawn where, which takes a browser; use --engine chromium';

export function arcadeFindings(plays: Played[], setting: Setting): Record<string, Finding> {
  const scored = plays.filter(({ isAdvisory }) => !isAdvisory);
  return {
    ...(setting.layout ? playFindings(scored) : Object.fromEntries(PLAYED.map((id) => [id, unseen(NEEDS_LAYOUT)]))),
    'no-errors': noErrors(scored),
    'self-contained': advisory(selfContained(scored)),
    'looks-right': looksRight(plays, setting),
  };
}

function playFindings(plays: Played[]): Record<string, Finding> {
  const [error] = plays.flatMap(({ seen }) => seen.errors).filter(({ kind }) => kind === 'error');
  const because = error ? `; the page threw ${describeError(error)}` : '';
  const started = starts(plays, because);
  if (started.is !== 'witness') {
    const unreached = { ...started, evidence: `no game could be begun${because}`, step: undefined };
    return Object.fromEntries(PLAYED.map((id) => [id, id === 'starts' ? started : unreached]));
  }
  const responded = responds(plays, because);
  const ended = ends(plays, because);
  return {
    starts: started,
    responds: responded,
    scores: scores(plays, responded, because),
    ends: ended,
    restarts:
      ended.is === 'witness'
        ? restarts(plays)
        : { ...ended, evidence: `no game over was reached${because}`, step: undefined },
  };
}

function starts(plays: Played[], because: string): Finding {
  const [probed] = notesOf(plays, 'probed');
  const [opened] = notesOf(plays, 'opened');
  const isGoing = probed?.isMoving && (!opened?.prompt || probed.wasWoken);
  const wasPlayed = (['responded', 'rose', 'over', 'reward'] as const).some((name) => notesOf(plays, name).length > 0);
  if (opened && (wasPlayed || isGoing))
    return witness(opened.how ? `play began after ${opened.how}` : 'play begins with no start screen', opened.step);
  const asked = opened?.prompt ? `${opened.prompt} stayed on show, and ` : '';
  return noWitness(
    `${asked}nothing came of ${listed([...(opened?.how ? [opened.how] : []), ...(probed?.tried ?? [])])}${because}`,
  );
}

function responds(plays: Played[], because: string): Finding {
  const [[mirrored], [responded], [probed]] = [
    notesOf(plays, 'mirrored'),
    notesOf(plays, 'responded'),
    notesOf(plays, 'probed'),
  ];
  if (!probed) return noWitness('the controls were not all tried');
  if (mirrored)
    return counterexample(
      `${mirrored.left} moves the player to the right, and ${mirrored.right} to the left`,
      mirrored.step,
    );
  if (responded && probed.deadNamed)
    return counterexample(
      `the page names ${probed.deadNamed}, but plays with them look just like the same play without${because}`,
      probed.step,
    );
  if (responded)
    return witness(`${responded.input} ${responded.change}, against the same play without it`, responded.step);
  if (probed.tried.length === 0) return noWitness(`the page listens for no key or pointer${because}`);
  return counterexample(
    `plays with ${listed(probed.tried)} look just like the same play with no input${because}`,
    probed.step,
  );
}

function scores(plays: Played[], responded: Finding, because: string): Finding {
  const [rose] = notesOf(plays, 'rose');
  const all = notesOf(plays, 'score');
  const [score] = all;
  if (rose) {
    const best = Math.max(rose.to, ...all.map((one) => one.best));
    return witness(
      `${nameOf(rose.name)} went from ${rose.from} to ${rose.to} at ${seconds(rose.step.ms)}${best > rose.to ? `, and on to ${best}` : ''}`,
      rose.step,
    );
  }
  if (plays.some(({ seen }) => seen.stop)) return noWitness('the score never rose');
  if (!score) return unseen('no score could be read');
  const stayed = `${nameOf(score.name)} stayed at ${score.start}`;
  const [outrun] = notesOf(plays, 'outrun');
  if (outrun) return counterexample(`${stayed} while "${outrun.name}" came to ${outrun.to}`, outrun.step);
  const rewards = telltales(plays);
  if (rewards[0])
    return counterexample(
      `${stayed} though ${rewards[0].what} (${rewards.length} such moments)${because}`,
      rewards[0].step,
    );
  if (responded.is !== 'witness' && responded.is !== 'unseen')
    return { ...responded, evidence: `${stayed}, as the controls do not work`, step: undefined };
  const isKilled =
    because !== '' && notesOf(plays, 'over').length === 0 && notesOf(plays, 'lasted').every(({ isStuck }) => isStuck);
  return isKilled
    ? noWitness(`${stayed}, and the game stopped${because}`)
    : unseen(`${stayed}, but no play got as far as anything that is sure to be worth a point`);
}

function ends(plays: Played[], because: string): Finding {
  const isConfirmed = ({ steps }: Played): boolean =>
    notes(steps, 'over').some(({ isGuess }) => !isGuess || notes(steps, 'restart').some(({ fault }) => !fault));
  const [over] = notesOf(plays.filter(isConfirmed), 'over');
  if (over) return witness(`"${over.says}" was shown at ${seconds(over.step.ms)}`, over.step);
  const [guess] = notesOf(plays, 'over');
  if (guess) return unseen(`the game stopped and showed "${guess.says}", which may or may not be a game over`);
  const tried = plays.filter(({ steps }) => notes(steps, 'lasted').length > 0).sort((a, b) => lifeOf(b) - lifeOf(a));
  const all = notesOf(tried, 'lasted');
  const stuck = all.find(({ isStuck }) => isStuck);
  if (!tried[0]) return noWitness('no play was finished');
  if (notesOf(plays, 'score').length === 0)
    return unseen('no game over was seen, but nor was a score: they may be pictures, which the player cannot read');
  if (stuck)
    return noWitness(
      `the game came to a stop by ${seconds(stuck.step.ms)} and showed no game over${because}`,
      stuck.step,
    );
  const evidence = `no game over was shown in ${seconds(lifeOf(tried[0]))} of bad play and of none`;
  return all.every(({ mayBeSafe, triedToLose }) => mayBeSafe || !triedToLose)
    ? unseen(`${evidence}, but the piece may never have had anything to run into`)
    : noWitness(evidence + because, all[0]?.step);
}

function restarts(plays: Played[]): Finding {
  const all = notesOf(plays, 'restart');
  const kept = all.find(({ fault }) => fault === 'score');
  if (kept)
    return counterexample(
      `after ${kept.how} the new game began with a score of ${kept.is}; the last had ended on ${kept.was}`,
      kept.step,
    );
  const sound = all.find(({ fault }) => !fault);
  if (sound)
    return witness(
      `after ${sound.how} a new game played${sound.is === undefined ? '' : `, with the score back from ${sound.was} to ${sound.is}`}`,
      sound.step,
    );
  const [failed] = all;
  if (failed?.fault === 'frozen')
    return counterexample(
      `after ${failed.how} the game over was gone, but the game neither moved nor answered`,
      failed.step,
    );
  if (failed?.fault === 'over') return counterexample(`after ${failed.how} the new game was over at once`, failed.step);
  return noWitness(
    failed ? `the game over stayed after ${listed(failed.tried)}` : 'no new game was begun',
    failed?.step,
  );
}

function nameOf(series: string): string {
  return SCORE.test(series) || PROGRESS.test(series) ? `"${series}"` : 'the score';
}

function listed(names: string[]): string {
  return new Intl.ListFormat('en-GB', { type: 'disjunction' }).format(
    names.length > 0 ? [...new Set(names)] : ['any input'],
  );
}
