import fc from 'fast-check';
import t from 'tap';
import { captionOf } from '../src/sight/captions.ts';
import { figuresIn } from '../src/sight/numbers.ts';

t.test('numbers read as a person reads them', async (t) => {
  const written = {
    '1,250': 1250,
    '12.4K': 12400,
    '₹1,10,000': 110000,
    '$ 0.50': 0.5,
    '3,5': 3.5,
    '1.250,00': 1250,
    '2 million': 2e6,
    '1.5e+21': 1.5e21,
    'Gold: -4': -4,
    'Buy - 30': 30,
    '1.2万': 12000,
    NaN: Number.NaN,
  };
  for (const [text, value] of Object.entries(written))
    t.strictSame(
      figuresIn(text).map((figure) => figure.value),
      [value],
      text,
    );
});

t.test('times, shares, changes and levels are no amounts', async (t) => {
  for (const text of ['4.5s', '20%', '+3', '0:45', 'Lv 2'])
    t.same(
      figuresIn(text).filter(({ amount }) => amount),
      [],
      text,
    );
});

t.test("any sum of money is read back from its locale's spelling", async (t) => {
  const property = fc.property(fc.nat(1e9), fc.constantFrom('en-US', 'de-DE', 'fr-FR', 'de-CH'), (cents, locale) => {
    const [figure] = figuresIn((cents / 100).toLocaleString(locale, { minimumFractionDigits: 2 }));
    return figure.value === cents / 100;
  });
  t.doesNotThrow(() => fc.assert(property, { seed: 1 }));
});

t.test('each number of a line gets its own name', async (t) => {
  const captions = (text) => figuresIn(text).map((figure, _, all) => captionOf(text, figure, all));
  t.same(captions('Coins: 5 Leaves: 2'), ['Coins:', 'Leaves:']);
  t.same(captions('5 coins 2 leaves'), ['coins', 'leaves']);
  t.same(captions('🪙 5 🍃 2'), ['🪙', '🍃']);
  t.same(captions('You have 2 leaves and 5 coins.'), ['You have leaves and', 'coins.']);
});

t.test('a save code holds no numbers, and a long number is still one', async (t) => {
  const values = (text) => figuresIn(text).map(({ value }) => value);
  t.same(values(`Save 2: ${btoa('{"coins":125,"plots":[1,2,3],"savedAt":1767614400000}')}`), [2]);
  t.same(values(`Coins: 1${'0'.repeat(33)}`), [1e33]);
});
