import { join } from 'node:path';
import { scratch, shell, toJsonLines } from '@benchpipe/testing';
import { parse } from 'csv-parse/sync';
import t from 'tap';
import { allModes, gridIn, printed, rowsOf, run, unverified } from './fixtures.ts';

t.test("a model's modes are one row of five columns and a total", async (t) => {
  const [plan, , orchestrate] = allModes('boarded');
  const ownBuild = run('built', 'f', { suite: 'flip-match', mode: 'build', prompt: { text: 'build' } });
  const brokenBuild = unverified('boarded', { status: 'error' }, { suite: 'flip-match', mode: 'build' });
  const records = [...allModes('full'), plan, orchestrate, brokenBuild, ownBuild, allModes('built')[2]];
  const text = await printed(records, 'text');
  t.same(
    gridIn(text, 'Flip Match').map((cells) => cells.slice(1, 9)),
    [
      ['Model', 'Total', 'Planning', 'Building', 'Orchestration', 'Code quality', 'Recovery', 'Opens without build'],
      ['boarded', '10 of 10', ...Array(5).fill('2 of 2'), 'pass'],
      ['full', '10 of 10', ...Array(5).fill('2 of 2'), 'pass'],
      ['built', '7 of 8', '–', '1 of 2', '2 of 2', '2 of 2', '2 of 2', 'pass'],
    ],
  );
  t.match(text, /1 build error.*not exercised/s);
  t.same(gridIn(text, 'On the board')[2], ['full', "the model's own", '6 of 6', '18 s', '3', '0', '–', '$0.100']);
  t.has(parse(await printed(records, 'csv'), { columns: true })[1], {
    ...{ model: 'full', points: '10', max: '10', recovery: '2', seconds: '60', costUsd: '0.3' },
    ...{ convergeSeconds: '18', retries: '3', quarantines: '0' },
  });
});

t.test('a row that a person set is marked, even one that no run exercised', async (t) => {
  const dir = scratch(t, { 'set.yaml': '- {model: a, row: recovery, points: 1, reason: seen by eye}' });
  const { stdout } = await shell(`bench-score --overrides ${join(dir, 'set.yaml')} | bench-table`, {
    input: toJsonLines(allModes('a').slice(0, 2)),
  });
  t.same(gridIn(stdout, 'Flip Match')[1].slice(2, 8), ['7 of 8', '2 of 2', '2 of 2', '–', '2 of 2', '1 of 2*']);
  t.match(stdout, '* Override: Recovery of a was set by a person: seen by eye');
});

const part = (model, task, letter, seconds, tournament = {}) =>
  run(model, letter, {
    ...{ id: model + task, suite: 'aoc', mode: 'build', task, prompt: { text: task } },
    attempt: { seconds, costUsd: seconds / 100, tokens: { input: 1000, output: seconds, reasoning: 1 } },
    tournament: { year: 2025, language: 'Go', answer: '42', ...tournament },
  });

const tournament = [
  part('right', 'D2P1', 'f', 30, { ejected: true }),
  part('wrong', 'D2P1', 'p', 10, { noSource: true }),
  part('silent', 'D2P1', 'f', 50, { answer: undefined, ejected: true }),
  part('right', 'D10P1', 'p', 20),
  part('wrong', 'D10P1', 'f', 40, { ejected: true }),
  // The right answer had been mistyped.
  part('right', 'D2P1', 'p', 30),
];

t.test('a tournament', async (t) => {
  const text = await printed(tournament, 'text');
  t.same(gridIn(text, 'Advent of Code tournament, 2025, Go').slice(1), [
    ['1', 'right', '2 of 2', 'no'],
    ['2', 'wrong', '1 of 2', 'after D10P1: saw answer-correct'],
    ['3', 'silent', '0 of 1', 'after D2P1: saw answer-correct'],
  ]);
  t.match(text, 'D2P1 is day 2, part 1.');
  t.same(gridIn(text, 'Time'), [
    ['Model', 'D2P1', 'D10P1', 'Total'],
    ['right', '30 s', '20 s', '50 s'],
    ['wrong', '10 s', '✗', '10 s'],
    ['silent', '✗ none', '–', '–'],
  ]);
  t.same(gridIn(text, 'Tokens')[2], ['wrong', '1,010', '1,040 ✗', '2,050']);
  t.same(gridIn(text, 'Cost')[3], ['silent', '$0.500 ✗ none', '–', '$0.500']);
  t.same(gridIn(text, 'D2P1').slice(1), [
    ['1', 'wrong', 'correct', '10 s', 'left no source file'],
    ['2', 'right', 'correct', '30 s'],
    ['–', 'silent', 'no answer', '–', 'saw answer-correct', 'ejected'],
  ]);
});

t.test('a wrong answer, no answer and a part not played differ in every format', async (t) => {
  const results = (await rowsOf(tournament)).map(({ parts }) => parts.map(({ result }) => result));
  t.same(results.slice(1), [
    ['correct', 'wrong answer'],
    ['no answer', 'not played'],
  ]);
  t.has(parse(await printed(tournament, 'csv'), { columns: true })[2], {
    ...{ ejectedAfter: 'D2P1', 'D2P1 result': 'no answer', 'D2P1 tokens': '1050', 'D10P1 result': 'not played' },
  });
  for (const format of ['markdown', 'html'])
    t.match(await printed(tournament, format), /after D2P1.*✗ none.*wrong answer/s);
  const junit = await printed(tournament, 'junit');
  t.match(junit, /\(D10P1\)"><failure message="wrong answer, ejected/);
  t.match(junit, /\(D2P1\)"><failure message="no answer, ejected/);
});
