import t from 'tap';
import { checksOf, expectEach, submission } from './submission.ts';

const IDS = ['tests-pass', 'tests-assert'];
const HEAD = `import { describe, it, test } from 'node:test';
import assert from 'node:assert/strict';
import { createDeck, shuffle } from '../src/deck.ts';
import { GameState } from '../src/game.ts';
`;
const tests = (body, head = HEAD) => ({ 'test/game.test.mts': head + body });
const SIZE = "test('size', () => assert.equal(createDeck().length, 8));";

t.test('tests that look', (t) =>
  expectEach(t, IDS, [
    ['only the size, through .js', tests(SIZE, HEAD.replaceAll(".ts'", ".js'")), 'pass', 'pass'],
    [
      'only the shuffle, with no suffix',
      tests(
        "describe('a', () => it('b', () => assert.notDeepEqual(shuffle(createDeck()), createDeck())));",
        HEAD.replaceAll(".ts'", "'"),
      ),
      'pass',
      'pass',
    ],
    [
      'only the rules',
      tests("test('m', () => { const g = new GameState(['A', 'A']); g.flip(0); g.flip(1); assert.ok(g.won); });"),
      'pass',
      'pass',
    ],
    [
      'errors of their own',
      tests("test('size', () => { if (createDeck().length !== 8) throw new Error('size'); });"),
      'pass',
      'pass',
    ],
    [
      'a dynamic import at the top level',
      tests("const d = await import('../src/deck.ts'); assert.equal(d.createDeck().length, 8);"),
      'pass',
      'pass',
    ],
    ['one that fails among them', tests(`${SIZE}\ntest('x', () => assert.equal(1, 2));`), 'fail', 'pass'],
  ]),
);

t.test('tests that do not', (t) =>
  expectEach(t, IDS, [
    [
      'assertions about nothing',
      tests(
        "test('a', () => { assert.ok(true); assert.equal(typeof shuffle, 'function'); assert.ok(Array.isArray(createDeck())); });",
      ),
      'pass',
      'fail',
    ],
    ['skipped', tests(SIZE.replace('test(', 'test.skip(')), 'pass', 'fail'],
    [
      'calls that crash or throw when the source is broken',
      {
        ...tests(
          "test('a', () => { for (const [i] of createDeck().entries()) 'ABCDABCD'[i].trim(); check(1); });",
          `${HEAD}import { check } from '../src/game.ts';\n`,
        ),
        'src/game.ts': (old) => `${old}\nexport function check(n) { if (n !== 1) throw new Error('bad'); }`,
      },
      'pass',
      'fail',
    ],
    ['no test file', { 'test/game.test.mts': null }, 'fail', 'fail'],
  ]),
);

t.test('a test that hangs is stopped, and fails', async (t) => {
  const found = await checksOf(submission(t, tests("test('a', () => { for (;;) {} });")), IDS, 1500);
  for (const id of IDS) t.match(found[id], { status: 'fail', evidence: /still running after 1.5 s/ });
});

t.test('a failure comes with its cause', async (t) => {
  const wrong = await checksOf(submission(t, tests(SIZE.replace('8', '9'))), ['tests-pass']);
  t.match(wrong['tests-pass'].evidence, /size.*8 !== 9/);
  const broken = await checksOf(submission(t, { 'src/game.ts': 'export class {{' }), IDS);
  for (const id of IDS) t.match(broken[id], { status: 'fail', evidence: /src\/game\.ts/ });
});
