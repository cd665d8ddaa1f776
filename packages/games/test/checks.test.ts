// The checks are pure functions of steps. These were recorded from working games, and each test alters them.
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { builtInSuite } from '@benchpipe/suites';
import fc from 'fast-check';
import t from 'tap';
import { verdictsOn } from '../src/core/verdicts.ts';
import { historyOf } from '../src/idle/history.ts';
import { stepsWithoutUpgrades, WITHOUT_UPGRADES } from '../src/idle/upgrades.ts';
import { KINDS } from '../src/kinds.ts';

const SUITES = { idle: 'tea-garden', memory: 'flip-match', reaction: 'reaction-tap' };

const recorded = (kind) => JSON.parse(readFileSync(join(import.meta.dirname, `recorded/${kind}.json`), 'utf8'));
const playOf = (steps, seen = {}, name = 'scored') => ({
  name,
  steps,
  seen: { errors: [], requests: [], blind: [], unread: [], ...seen },
});
const notesIn = (steps, name) => steps.flatMap(({ saw }) => saw?.[name] ?? []);

function judge(kind, ...plays) {
  const verdicts = verdictsOn(KINDS[kind].findings(plays, { suite: builtInSuite(SUITES[kind]), layout: true }), plays);
  const faults = verdicts.checks.filter(({ status, advisory }) => status !== 'pass' && !advisory);
  return {
    ...verdicts,
    ...Object.fromEntries(verdicts.checks.map((check) => [check.id, check])),
    faults: faults.map(({ id, status }) => `${id} ${status}`),
  };
}

/** The idle play, had nothing ever been bought. `search` says how it searched. */
function withNoPurchase(search = {}) {
  const steps = recorded('idle');
  for (const { saw } of steps)
    if (saw) Object.assign(saw, { paid: undefined, search: saw.search && { ...saw.search, ...search } });
  return playOf(steps);
}

t.test('a working game of each kind passes, and each check points at a step', async (t) => {
  for (const kind of Object.keys(SUITES)) {
    const { faults, checks, plays } = judge(kind, playOf(recorded(kind)));
    t.same(faults, [], kind);
    const placeless = checks.filter(
      ({ id, at, advisory }) => !advisory && id !== 'no-errors' && !plays[at?.play]?.steps[at.step],
    );
    t.same(placeless, []);
  }
});

t.test('finding nothing is a failure only after an exhausted search', async (t) => {
  const scored = withNoPurchase();
  const search = (report) => withNoPurchase({ thorough: true, ...report });
  const verdict = (...plays) => judge('idle', ...plays)['sells-upgrade'];
  t.match(verdict(scored), { status: 'unknown', evidence: /but no search was made$/ });
  t.match(verdict(scored, search({ untried: ['a drag on "Leaf"'] })), {
    status: 'unknown',
    evidence: /did not get to a drag on "Leaf"$/,
  });
  t.match(verdict(scored, search({ found: [7] })), { status: 'unknown', evidence: /still finding new things/ });
  t.match(verdict(scored, search({ found: [7] }), search({ found: [7] })), { status: 'fail' });
  t.match(verdict(scored, search()), {
    status: 'fail',
    evidence: /; all \d+ controls were tried in every state that was reached \(press\)$/,
  });
  t.match(verdict(playOf(scored.steps, { unread: ['is drawn with WebGL'] }), search()), {
    status: 'unknown',
    evidence: /WebGL/,
  });
  t.match(verdict(scored, playOf([], { stop: { why: 'slow', how: 'took long' } })), {
    status: 'unknown',
    evidence: /raise --timeout$/,
  });
});

t.test('a witness or an error in any play counts, and that play is kept', async (t) => {
  const error = { kind: 'error', message: 'TypeError: no', atMs: 7000, ms: 7000, load: 0 };
  const verdicts = judge(
    'idle',
    withNoPurchase(),
    withNoPurchase(),
    playOf(recorded('idle'), { errors: [error] }, 'search'),
  );
  t.match(verdicts['sells-upgrade'], { status: 'pass', at: { play: 1 } });
  t.match(verdicts['no-errors'], { status: 'fail', evidence: 'at 7 s: TypeError: no', at: { play: 1 } });
  t.same(
    verdicts.plays.map(({ name }) => name),
    ['scored', 'search'],
  );
});

t.test('what cannot be read excuses no counterexample', async (t) => {
  const steps = recorded('idle');
  notesIn(steps, 'reloaded')[0].value = 'NaN';
  t.same(judge('idle', playOf(steps, { unread: ['is drawn with WebGL'] })).faults, ['keeps-coins fail']);
  t.same(judge('idle', playOf(steps, { blind: ['uses what jsdom lacks'] })).faults, ['keeps-coins unknown']);
});

t.test('keeps-coins passes from the lower of the last two balances up', async (t) => {
  const steps = recorded('idle');
  const [{ name }] = notesIn(steps, 'balance');
  const [end, beforeReload] = [
    steps.findLast(({ ms }) => ms <= 95_000),
    steps[steps.findIndex(({ action }) => action === 'reload') - 1],
  ];
  const balance = fc.integer({ min: 0, max: 30 });
  const holds = (atEnd, before, after) => {
    end.changed = { [name]: atEnd };
    beforeReload.changed = { [name]: before };
    notesIn(steps, 'reloaded')[0].value = after;
    return judge('idle', playOf(steps))['keeps-coins'].status === (after >= Math.min(atEnd, before) ? 'pass' : 'fail');
  };
  t.doesNotThrow(() => fc.assert(fc.property(balance, balance, balance, holds), { seed: 14 }));
});

t.test('a working page whose balance was never found has not shown that it keeps it', async (t) => {
  const steps = recorded('idle');
  for (const { saw } of steps) if (saw) saw.balance = undefined;
  t.equal(judge('idle', playOf(steps))['keeps-coins'].status, 'unknown');
});

t.test('upgrades-work is the difference between the play and the same play without them', async (t) => {
  const scored = playOf(recorded('idle'));
  const { balance, upgrades } = historyOf(scored);
  const paidBy = (ms) => upgrades.filter(({ step }) => step.ms <= ms).reduce((sum, { price }) => sum + price, 0);
  const without = (numbers) => ({
    ...playOf(
      scored.steps
        .filter(({ ms }) => ms < 100_000)
        .map((step) => ({ ...step, changed: step.changed && numbers(step) })),
      {},
      WITHOUT_UPGRADES,
    ),
    isAdvisory: true,
  });
  const same = ({ changed, ms }) =>
    balance.name in changed ? { ...changed, [balance.name]: changed[balance.name] + paidBy(ms) } : changed;
  t.equal(judge('idle', scored, without(same))['upgrades-work'].status, 'fail');
  t.equal(
    judge(
      'idle',
      scored,
      without((step) => (step.ms < upgrades[0].step.ms ? step.changed : {})),
    )['upgrades-work'].status,
    'pass',
  );
  t.equal(
    stepsWithoutUpgrades(historyOf(scored)).find(({ ms, on }) => on && ms === upgrades[0].step.ms).action,
    'hover',
  );
});

t.test('each fault of a memory game fails its own check', async (t) => {
  const altered = (name, alter) => {
    const steps = recorded('memory');
    notesIn(steps, name).forEach(alter);
    return judge('memory', playOf(steps));
  };
  t.same(altered('move', (move) => (move.backMs &&= 1000)).faults, ['mismatch-flips-back fail']);
  t.same(altered('thirdCard', (third) => (third.turned = 'too')).faults, ['blocks-third-card fail']);
  t.same(altered('restart', (restart) => (restart.reshuffled = false)).faults, ['new-game-reshuffles fail']);
  t.match(altered('restart', (restart) => (restart.label = 'Again'))['as-worded'], {
    status: 'fail',
    evidence: /only "Again"$/,
  });
  t.match(altered('move', (move) => (move.faces = ['🍎', '🍎']))['as-worded'], {
    status: 'fail',
    evidence: /not one of A, B, C, D$/,
  });
});

t.test('each fault of a reaction game fails its own check', async (t) => {
  const altered = (change) => {
    const steps = recorded('reaction');
    for (const round of notesIn(steps, 'round')) Object.assign(round, change(round));
    return judge('reaction', playOf(steps)).faults;
  };
  t.same(
    altered(() => ({ pauseMs: 2000, quietMs: 2000 })),
    ['delay-is-random fail'],
  );
  t.same(
    altered(({ delayMs }) => ({ shown: [delayMs + 21] })),
    ['reports-time fail'],
  );
  t.same(
    altered(({ delayMs }) => ({ shown: [delayMs + 20] })),
    [],
  );
  t.same(
    altered(() => ({ green: false })),
    ['waits-then-signals fail'],
  );
});
