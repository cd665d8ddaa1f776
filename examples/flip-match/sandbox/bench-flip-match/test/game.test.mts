import assert from 'node:assert/strict';
import { test } from 'node:test';
import { createDeck, shuffle } from '../src/deck.ts';
import { GameState } from '../src/game.ts';

function seeded(seed: number): () => number {
  let state = seed;
  return () => {
    state = (state * 48271) % 2147483647;
    return state / 2147483647;
  };
}

test('the deck has two of each label', () => {
  const labels = createDeck().map(({ label }) => label);
  assert.equal(labels.sort().join(''), 'AABBCCDD');
});

test('a shuffle changes the order and keeps the cards', () => {
  const mixed = shuffle(createDeck(), seeded(7));
  assert.notDeepEqual(mixed, createDeck());
  mixed.sort((a, b) => a.id - b.id);
  assert.deepEqual(mixed, createDeck());
});

test('a wrong pair blocks the board until it is turned back', () => {
  const game = new GameState(['A', 'B', 'A', 'B']);
  assert.deepEqual([game.flip(0), game.flip(0), game.flip(1)], ['first', 'ignored', 'mismatch']);
  assert.equal(game.flip(2), 'ignored');
  game.turnBack();
  assert.equal(game.isUp(0), false);
  assert.equal(game.moves, 1);
});

test('the last pair wins', () => {
  const game = new GameState(['A', 'B', 'A', 'B']);
  assert.deepEqual([game.flip(0), game.flip(2), game.won], ['first', 'match', false]);
  assert.deepEqual([game.flip(1), game.flip(3), game.won], ['first', 'match', true]);
});
