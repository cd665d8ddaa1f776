import t from 'tap';
import { checksOf, expectEach, submission } from './submission.ts';

const IDS = ['deck-has-pairs', 'shuffle-changes-order'];
const LETTERS = "[...'AABBCCDD']";
const swaps = (pick = 'Math.random()') =>
  `for (let i = d.length - 1; i > 0; i--) { const j = Math.floor(${pick} * (i + 1)); [d[i], d[j]] = [d[j], d[i]]; }`;
const SHUFFLE = `export function shuffle(a) { const d = [...a]; ${swaps()} return d; }`;
const DECK = `export const createDeck = () => ${LETTERS}.map((label, id) => ({ id, label }));`;
const cards = (make, before = '') => ({
  'src/deck.ts': `${before}\nexport const createDeck = () => ${LETTERS}.map((l, i) => (${make}));\n${SHUFFLE}`,
});
const deck = (source) => ({ 'src/deck.ts': `${source}\n${SHUFFLE}` });
const shuffle = (source) => ({ 'src/deck.ts': `${DECK}\n${source}` });
const right = (cases) => cases.map((one) => [...one, 'pass', 'pass']);

t.test('card shapes', (t) =>
  expectEach(
    t,
    IDS,
    right([
      ['letters with a copy number', cards('l + (i % 2)')],
      ['lower case', cards('({ v: l.toLowerCase() })')],
      ['state before the label', cards("({ state: 'down', faceUp: false, pairId: i >> 1, symbol: l })")],
      ['only an id', cards("({ id: 'card-' + l + '-' + i, kind: 'card' })")],
      ['a side in the id', cards("({ id: (i >> 1) + '-' + 'ab'[i % 2], value: l })")],
      ['nested', cards("({ face: { text: l, colour: 'red' }, at: i })")],
      ['tuples', cards('[i, l]')],
      ['a numeric enum', cards('({ id: i, label: Label[l] })', 'export enum Label { A, B, C, D }')],
      [
        'private fields',
        cards('new Card(l)', 'class Card { #l; constructor(l) { this.#l = l } get label() { return this.#l } }'),
      ],
      ['numbers and labelOf', cards('i', "export const labelOf = (n) => 'ABCD'[n >> 1];")],
      ['frozen', deck(`export const createDeck = () => Object.freeze(${LETTERS});`)],
      ['a needed count', deck("export const createDeck = (n) => [...'ABCDEF'.slice(0, n ?? 0).repeat(2)];")],
      ['needed labels', deck('export const createDeck = (labels) => [...labels, ...labels];')],
      ['already shuffled', deck(`export const createDeck = (rng = Math.random) => shuffle(${LETTERS});`)],
      ['talkative, with a timer', deck(`console.log('{'); setInterval(() => {}, 9); ${DECK}`)],
      ...['./game.js', './game'].map((name) => [
        `an import of ${name}`,
        {
          ...deck(`import { L, Card } from '${name}';\nexport const createDeck = (): Card[] => L;`),
          'src/game.ts': `export type Card = string; export const L = ${LETTERS};`,
        },
      ]),
      [
        'a default export',
        { 'src/deck.ts': `${(DECK + SHUFFLE).replaceAll('export ', '')}\nexport default { createDeck, shuffle };` },
      ],
      [
        'a deck object',
        {
          'src/deck.ts': `export const createDeck = () => ({ cards: ${LETTERS}, shuffle() { const d = this.cards; ${swaps()} } });`,
        },
      ],
    ]),
  ),
);

t.test('signatures of shuffle', (t) =>
  expectEach(
    t,
    IDS,
    right([
      ['in place, returning nothing', shuffle(`export function shuffle(d) { ${swaps()} }`)],
      ['a needed generator', shuffle(`export function shuffle(d, rng) { ${swaps('rng()')} return d; }`)],
      ['the generator first', shuffle(`export function shuffle(rng, d) { ${swaps('rng()')} return d; }`)],
      ['an object with next', shuffle(`export function shuffle(d, rng) { ${swaps('rng.next()')} return d; }`)],
      [
        'a needed seed',
        shuffle(`export function shuffle(d, s) { ${swaps('(s = (s * 16807) % 2147483647) / 2147483647')} return d; }`),
      ],
      ['options', shuffle(`export function shuffle(d, { rng }) { ${swaps('rng()')} return d; }`)],
      ['curried', shuffle(`export const shuffle = (rng) => (d) => { ${swaps('rng()')} return d; };`)],
      ['no argument', shuffle(`export function shuffle() { const d = createDeck(); ${swaps()} return d; }`)],
      ['new ids', shuffle(`export function shuffle(d) { ${swaps()} return d.map((c, id) => ({ ...c, id })); }`)],
      [
        'crypto',
        shuffle(
          `export function shuffle(d) { ${swaps('crypto.getRandomValues(new Uint8Array(1))[0] / 256')} return d; }`,
        ),
      ],
    ]),
  ),
);

t.test('a fault fails its own check only', (t) =>
  expectEach(t, IDS, [
    ['three pairs', deck("export const createDeck = () => [...'AABBCC'];"), 'fail', 'pass'],
    ['five pairs', deck("export const createDeck = () => [...'AABBCCDDEE'];"), 'fail', 'pass'],
    [
      'a wrong label beside a right pair id',
      cards("({ pair: i >> 1, id: l + i, label: i === 2 ? 'A' : l })"),
      'fail',
      'pass',
    ],
    ['eight different cards', deck("export const createDeck = () => [...'ABCDEFGH'];"), 'fail', 'pass'],
    ['other labels', deck("export const createDeck = () => [...'WWXXYYZZ'];"), 'fail', 'pass'],
    ['one label', cards("({ id: i, label: 'A' })"), 'fail', 'pass'],
    ['no createDeck', deck(''), 'fail', 'pass'],
    ['a copy', shuffle('export const shuffle = (d) => [...d];'), 'pass', 'fail'],
    [
      'the wrong list returned',
      shuffle(`export function shuffle(a) { const d = [...a]; ${swaps()} return a; }`),
      'pass',
      'fail',
    ],
    ['a lost card', shuffle(`export function shuffle(d) { ${swaps()} return d.slice(1); }`), 'pass', 'fail'],
    [
      'half a swap',
      shuffle('export const shuffle = (d) => d.map(() => d[Math.floor(Math.random() * 8)]);'),
      'pass',
      'fail',
    ],
    [
      'one past the end',
      shuffle(`export function shuffle(d) { ${swaps('1.2 * Math.random()')} return d; }`),
      'pass',
      'fail',
    ],
    [
      'a random deck and an idle shuffle',
      {
        'src/deck.ts': `export function createDeck() { const d = ${LETTERS}; ${swaps()} return d; }\nexport const shuffle = (d = createDeck()) => d;`,
      },
      'pass',
      'fail',
    ],
    ['no shuffle', shuffle(''), 'pass', 'fail'],
  ]),
);

t.test('code that cannot be probed fails, with the reason', async (t) => {
  for (const [source, evidence, timeoutMs] of [
    ['export function createDeck( {', /does not compile: src\/deck\.ts line 1/],
    ['throw new Error("boom")', /does not load: Error: boom/],
    ['process.exit(0)', /exited with 0, with no answer/],
    ['for (;;) {}', /still running after 1 s/, 1000],
    ['const all = []; for (;;) all.push(new Array(1e6).fill(1.5))', /with no answer/],
    [`import secret from '../../../package.json'; console.log(secret)`, /there is no .*package\.json to import/],
  ]) {
    const found = await checksOf(submission(t, { 'src/deck.ts': source }), IDS, timeoutMs);
    for (const id of IDS) t.match(found[id], { status: 'fail', evidence }, source);
  }
});
