import t from 'tap';
import { checksOf, submission } from './submission.ts';

const HEAD = `import { test } from 'node:test';
import assert from 'node:assert/strict';
import { createDeck, shuffle } from '../src/deck.ts';
import { GameState } from '../src/game.ts';
`;
const SIZE = 'assert.equal(createDeck().length, 8);';
const ORDER = 'assert.notDeepEqual(shuffle(createDeck()), createDeck());';
const KEPT = 'assert.deepEqual(shuffle([1, 2, 3]).sort(), [1, 2, 3]);';
const MATCH = "const g = new GameState(['A', 'A']); g.flip(0); assert.equal(g.flip(1), 'match');";
const FLIP = "const g = new GameState(['A', 'A']); assert.equal(g.flip(0), 'first'); assert.ok(!g.won);";

/** A game that deals for itself, so that a broken deck reaches the tests of its rules. */
const DEALS = {
  'src/game.ts': `import { createDeck, shuffle } from './deck.ts';
    export class GameState {
      cards = shuffle(createDeck());
      pairs = 0;
      turn(first: number, second: number) {
        const [a, b] = [first, second].map((id) => this.cards.find((card) => card.id === id));
        if (a.label === b.label) this.pairs++;
      }
    }`,
};
const WIN =
  'const g = new GameState(); for (let id = 0; id < g.cards.length / 2; id++) g.turn(id, id + 4); assert.equal(g.pairs, 4);';

for (const [name, bodies, lacking, edits] of [
  ['one assertion', [SIZE], ['shuffle', 'matching']],
  ['no test of the size', [ORDER, MATCH], ['deck size']],
  ['a shuffle that only has to keep the cards', [SIZE, KEPT, MATCH], []],
  ['a flip, and no match', [SIZE, ORDER, FLIP], ['matching']],
  ['a game that is dealt by a shuffle is no test of it', [SIZE, WIN], ['shuffle'], DEALS],
]) {
  t.test(name, async (t) => {
    const file = HEAD + bodies.map((body, at) => `test('${at}', () => { ${body} });`).join('\n');
    const dir = submission(t, { 'test/game.test.mts': file, ...edits });
    const { status, evidence } = (await checksOf(dir, ['tests-cover']))['tests-cover'];
    t.equal(status, lacking.length > 0 ? 'fail' : 'pass', evidence);
    t.strictSame(evidence.match(/(?<=^|; )[a-z ]+(?= has no test)/g) ?? [], lacking);
  });
}
