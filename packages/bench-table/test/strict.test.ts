import { join } from 'node:path';
import { fromJsonLines, scratch, toJsonLines, tool } from '@benchpipe/testing';
import { parse } from 'csv-parse/sync';
import t from 'tap';
import { gridIn, printed, rowsOf, run, table, unverified } from './fixtures.ts';

const definition = { name: 'own', prompt: 'p', checks: [{ id: 'works' }, { id: 'polished', advisory: true }] };
const own = { suite: 'own', definition };
const check = (id: string, status: string) => ({ id, status, evidence: 'seen' });
const rough = run('a/rough', '', { ...own, checks: [check('works', 'pass'), check('polished', 'fail')] });
const older = run('a/older', '', { ...own, checks: [check('works', 'pass')] });
const down = unverified('a/down', { status: 'error' }, own);
const strict = fromJsonLines(
  (await tool('bench-score', ['--strict'], { input: toJsonLines([rough, older, down]) })).stdout,
);
const scoresIn = (text: string, title: string): string[] =>
  gridIn(text, title)
    .slice(1)
    .map(([, model, score]) => `${model} ${score}`)
    .sort();

t.test('every format says that scores are strict', async (t) => {
  for (const format of ['text', 'markdown', 'html'])
    t.match(await printed(strict, format), /own, strict.*Strict: advisory checks count too/s, format);
  t.match(await printed(strict, 'junit'), /name="own, strict: a\/rough".*name="polished"><failure/s);
  const csv = parse(await printed(strict, 'csv'), { columns: true });
  t.strictSame(
    [...(await rowsOf(strict)), ...csv].map((row) => row.strict),
    [true, true, true, 'true', 'true', 'true'],
  );
});

t.test('strict and plain scores are ranked apart, and an error is in both tables', async (t) => {
  const text = await printed([rough, older, ...strict], 'text');
  t.strictSame(scoresIn(text, 'own'), ['a/down error', 'a/older 1 of 1', 'a/rough 1 of 1']);
  t.strictSame(scoresIn(text, 'own, strict'), ['a/down error', 'a/older 1 of 2, 1 unknown', 'a/rough 1 of 2']);
});

t.test('a plain baseline is nothing to compare strict scores with', async (t) => {
  const baseline = join(scratch(t, { 'plain.jsonl': toJsonLines([rough]) }), 'plain.jsonl');
  const { exitCode, stdout } = await table(strict, '--baseline', baseline);
  t.equal(exitCode, 3);
  t.notMatch(stdout, 'regression');
});

t.test('a plain table is silent on an advisory check that a record lacks', async (t) => {
  for (const format of ['text', 'markdown', 'csv', 'json', 'junit'])
    t.notMatch(await printed([older], format), /polished|strict/, format);
  t.notMatch(await printed([older], 'html'), '<li class="unknown">');
});
