import { chanceOfGap } from '@benchpipe/tables/model/chance';
import { runReader } from '@benchpipe/tables/model/run';
import { sectionsOf } from '@benchpipe/tables/model/sections';
import { wilson } from '@benchpipe/tables/model/statistics';
import fc from 'fast-check';
import t from 'tap';
import { run, unverified } from './fixtures.ts';

const passes = (count, of) => Array.from({ length: of }, (_, at) => Number(at < count));
const total = (values) => values.reduce((a, b) => a + b, 0);

t.test('known values', async (t) => {
  t.same(wilson(8, 10), { low: 0.4902, high: 0.9433 });
  t.same(wilson(0, 5), { low: 0, high: 0.4345 });
  t.equal(chanceOfGap(passes(3, 3), passes(0, 3)), 0.05);
  t.equal(chanceOfGap(passes(3, 4), passes(1, 4)).toFixed(6), (17 / 70).toFixed(6));
  t.equal(chanceOfGap(passes(60, 100), passes(45, 100)).toFixed(2), '0.02', 'large samples take the normal curve');
});

t.test('the chance of a gap is the share of all deals that are as low', async (t) => {
  const side = fc.array(fc.integer({ min: 0, max: 5 }), { minLength: 1, maxLength: 5 });
  const property = fc.property(side, side, (higher, lower) => {
    const all = [...higher, ...lower];
    const deals = Array.from({ length: 2 ** all.length }, (_, bits) => all.filter((_, at) => bits & (1 << at))).filter(
      ({ length }) => length === lower.length,
    );
    const share = deals.filter((deal) => total(deal) <= total(lower)).length / deals.length;
    return Math.abs(chanceOfGap(higher, lower) - share) < 1e-8;
  });
  t.doesNotThrow(() => fc.assert(property, { seed: 1 }));
});

t.test('the order of the records changes nothing, and none is lost', async (t) => {
  const one = fc
    .tuple(
      fc.constantFrom('a', 'b', 'c'),
      fc.constantFrom('', 'f', 'uf', 'error', 'timeout'),
      fc.constantFrom('x', 'y'),
      fc.constantFrom(undefined, 'high'),
    )
    .map(([model, how, engine, effort]) =>
      how.length > 2
        ? unverified(model, { status: how }, { effort })
        : run(model, how, { effort, verifiers: { html: { engine } } }),
    );
  const summary = (records) =>
    sectionsOf(records.map(runReader('billed', 'figures')))[0].rows.map(({ rank, title, score, runs }) => ({
      rank,
      title,
      score,
      ids: runs.map(({ id }) => id),
    }));
  const property = fc.property(fc.array(one, { minLength: 1, maxLength: 20 }), (records) => {
    const rows = summary(records);
    const kept = new Set(rows.flatMap(({ ids }) => ids));
    return kept.size === records.length && JSON.stringify(rows) === JSON.stringify(summary(records.toReversed()));
  });
  t.doesNotThrow(() => fc.assert(property, { seed: 1 }));
});
