import { JSDOM } from 'jsdom';
import t from 'tap';
import { allModes, printed, run, trials, unverified } from './fixtures.ts';

async function pageOf(records) {
  const { document } = new JSDOM(await printed(records, 'html')).window;
  const all = (selector) => [...document.querySelectorAll(selector)];
  return {
    all,
    texts: (selector) => all(selector).map((node) => node.textContent),
    linked: (selector) => all(selector).map((link) => document.querySelector(link.getAttribute('href'))),
  };
}

t.test('one pass and two errors does not look like the winner', async (t) => {
  const { texts, linked } = await pageOf([
    ...[1, 2, 3].map((trial) => run('steady', '', { trial, attempt: { costUsd: 1 } })),
    run('lucky', '', { attempt: { costUsd: 0.01 } }),
    ...[2, 3].map((trial) => unverified('lucky', { status: 'error' }, { trial })),
  ]);
  t.same(texts('.broad g:has(.best) .label'), ['steady']);
  t.same(texts('.broad g:has(.partial) .label'), ['lucky (1 of 3 runs)']);
  t.equal(texts('.runs-summary p')[0], '3 trials: 1 passed, 2 errors. Checks: 5 of 5.');
  t.equal(linked('.runs-summary a')[1].getAttribute('aria-label'), 'lucky, trial 2');
});

t.test('the method says what breaks a tie', async (t) => {
  const { texts } = await pageOf(trials('a', ['']));
  t.same(texts('.ties'), ['A tie on points is broken by the higher “Coins at most” (peak coins).']);
});

t.test('a game with nothing to keep has the point, and no green mark', async (t) => {
  const crashed = run('a', 'fffpf');
  crashed.checks[3].evidence = '0 before the reload, 0 after: there was nothing to keep';
  const { texts } = await pageOf([crashed]);
  t.same(texts('.card .result'), ['1 of 5']);
  t.same(texts('.findings > .checks .hollow :is(b, small)'), ['keeps-coins', 'nothing to keep']);
  t.match(await printed([crashed], 'markdown'), '- ○ keeps-coins (nothing to keep)');
});

t.test('a rubric cell links to its meaning, and a card counts as its score does', async (t) => {
  const { texts, linked } = await pageOf(allModes('a').slice(0, 2));
  t.match(linked('td.words a')[0].textContent, /^Planning2 when every plan check passes/);
  t.equal(texts('.card .result')[1], '23 of 23');
  t.match(texts('.card summary')[0], /^23 passed, plus \d unscored$/);
});

t.test('a tournament says why a model left, and draws every bar to one scale', async (t) => {
  const part = (model, task, status, evidence) =>
    run(model, '', {
      ...{ suite: 'aoc', mode: 'build', task, checks: [{ id: 'answer-correct', status, evidence }] },
      tournament: { answer: '5', ejected: status === 'fail' },
    });
  const { all, texts, linked } = await pageOf([
    ...['D1P1', 'D1P2', 'D2P1', 'D2P2'].map((task) => part('a', task, 'pass', 'answered "5"')),
    part('b', 'D1P1', 'pass', 'answered "5"'),
    part('b', 'D1P2', 'fail', 'answered "5", not "3"'),
  ]);
  t.same(texts('td.words a'), ['after D1P2: answered "5", not "3"']);
  t.match(linked('td.words a')[0].textContent, /^D1P2: day 1, part 2.*wrong answer.*answered "5", not "3"/s);
  t.same(
    all('.meter').map(({ style }) => Number(style.getPropertyValue('--share'))),
    [1, 0.5],
  );
  t.same(texts('#results > section:first-child > h3'), ['Time', 'Part by part'], 'no grid without figures');
});
