// Run it with: node --import tsx --test game.test.mts
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { score, table, verifyHtml } from 'benchpipe';

test('the game can be played', async () => {
  const record = score(await verifyHtml('game.html', { suite: 'tea-garden' }));
  const faults = record.checks?.filter(({ status, advisory }) => status === 'fail' && !advisory);
  assert.deepEqual(faults, []);
  assert.equal(record.score?.points, 5, await table(record));
});
