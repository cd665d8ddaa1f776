// Calls a model's createDeck() and shuffle() in the ways that they are written, and prints what came back. It judges nothing.
import { pathToFileURL } from 'node:url';
import { type Card, MARK, type Shuffle, type Sighting } from './sighting.ts';

type Exports = Record<string, unknown>;
type Call = (...args: unknown[]) => unknown;

const ROUNDS = 24;
const MOST_CARDS = 200;
const [file = '', ...labels] = process.argv.slice(2);

let state = 20_260_101;
function random(): number {
  state = (state * 48_271) % 2_147_483_647;
  return state / 2_147_483_647;
}
const generator = { next: random, random, nextFloat: random, nextInt: (below: number) => Math.floor(random() * below) };
const seed = (): number => Math.floor(random() * 2 ** 31);
Math.random = random;

const CALLS: Record<string, (shuffle: Call, deck: unknown) => unknown> = {
  'shuffle(deck)': (shuffle, deck) => shuffle(deck),
  'shuffle(deck, random)': (shuffle, deck) => shuffle(deck, random),
  'shuffle(deck, seed)': (shuffle, deck) => shuffle(deck, seed()),
  'shuffle(deck, "seed")': (shuffle, deck) => shuffle(deck, String(seed())),
  'shuffle(deck, options)': (shuffle, deck) => shuffle(deck, { ...generator, rng: random, seed: seed() }),
  'shuffle(random, deck)': (shuffle, deck) => shuffle(random, deck),
  'shuffle(seed, deck)': (shuffle, deck) => shuffle(seed(), deck),
  'shuffle(random)(deck)': (shuffle, deck) => (shuffle(random) as Call)(deck),
  'shuffle({ deck })': (shuffle, deck) => shuffle({ deck, cards: deck, rng: random, random }),
};

const [write, stringify, exit] = [process.stdout.write.bind(process.stdout), JSON.stringify, process.exit];
let exported: Exports = {};
const sighting = await look().catch((error: unknown): Sighting => {
  const failure = `the module does not load: ${String(error)}`;
  return { error: failure, shuffleError: failure, decks: [], shuffles: [] };
});
// The module may have left a timer running.
write(`\n${MARK}${stringify(sighting)}\n`, () => exit(0));

async function look(): Promise<Sighting> {
  const module = await import(pathToFileURL(file).href);
  const named = typeof module.default === 'function' && { [module.default.name]: module.default };
  exported = { ...module.default, ...named, ...module };
  const found: Sighting = { decks: [], shuffles: [] };
  let deal = async (): Promise<unknown> => [...labels, ...labels];
  try {
    deal = await dealer();
    for (let round = 0; round < 3; round++) found.decks.push(cardsIn(await deal()) ?? []);
  } catch (error) {
    found.error = error instanceof Error && error.name === 'Error' ? error.message : `createDeck() threw ${error}`;
  }
  const { shuffle = ownShuffle(await deal().catch(() => undefined)) } = exported;
  if (typeof shuffle !== 'function') return { ...found, shuffleError: 'shuffle is not exported' };
  for (const [call, how] of Object.entries(CALLS))
    found.shuffles.push(await tryShuffle(call, deal, how.bind(null, shuffle as Call)));
  return found;
}

/** createDeck() as it is, or with the one argument that it cannot do without. */
async function dealer(): Promise<() => Promise<unknown>> {
  const { createDeck } = exported;
  if (typeof createDeck !== 'function') throw new Error('createDeck is not exported');
  const fallbacks = createDeck.length > 0 ? [[labels], [labels.length], [random]] : [];
  for (const args of [[], ...fallbacks]) {
    const deal = async (): Promise<unknown> => createDeck(...args);
    if (cardsIn(await deal().catch(() => undefined))?.length) return deal;
  }
  throw new Error(`createDeck() gave no cards, but ${String(stringify(await createDeck())).slice(0, 60)}`);
}

function ownShuffle(deck: unknown): Call | undefined {
  if (typeof (deck as Exports | undefined)?.shuffle !== 'function') return undefined;
  return (self, ...rest) => (self as { shuffle: Call }).shuffle(...rest);
}

async function tryShuffle(call: string, deal: () => Promise<unknown>, run: Call): Promise<Shuffle> {
  const rounds = [];
  try {
    for (let round = 0; round < ROUNDS; round++) {
      const deck = await deal();
      const before = cardsIn(deck) ?? [];
      const result = await run(deck);
      // It may shuffle in place, and return nothing.
      rounds.push({ before, after: cardsIn(result) ?? cardsIn(deck) ?? [] });
    }
    return { call, rounds };
  } catch (error) {
    return { call, rounds, error: String(error) };
  }
}

/** The cards of a list, of anything iterable, or of an object that holds a list. */
function cardsIn(deck: unknown): Card[] | undefined {
  if (deck === null || deck === undefined) return undefined;
  const iterable = Symbol.iterator in Object(deck) ? (deck as Iterable<unknown>) : undefined;
  const list = iterable ?? entriesOf(deck).find(([, value]) => Array.isArray(value))?.[1];
  return list ? [...(list as Iterable<unknown>)].slice(0, MOST_CARDS).map(describe) : undefined;
}

function describe(card: unknown): Card {
  const readers = Object.entries(exported).filter(([name]) =>
    /^(get|card)?(label|face|symbol|letter)(of|for)?$/i.test(name),
  );
  const read = readers.flatMap(([name, reader]) => {
    try {
      return leavesOf((reader as Call)(card), `${name}()`, 0);
    } catch {
      return [];
    }
  });
  return Object.fromEntries([...leavesOf(card, '', 3), ...read]);
}

function leavesOf(value: unknown, path: string, depth: number): [string, string | number][] {
  if (typeof value === 'string' || typeof value === 'number') return [[path, value]];
  if (typeof value === 'symbol') return [[path, value.description ?? '']];
  if (depth === 0) return [];
  return entriesOf(value).flatMap(([key, inner]) => leavesOf(inner, path ? `${path}.${key}` : key, depth - 1));
}

/** A class may keep its fields private, and show them through getters. */
function entriesOf(value: unknown): [string, unknown][] {
  if (typeof value !== 'object' || value === null) return [];
  const getters = Object.entries(Object.getOwnPropertyDescriptors(Object.getPrototypeOf(value) ?? {}))
    .filter(([name, { get }]) => get && name !== '__proto__')
    .map(([name]): [string, unknown] => [name, (value as Exports)[name]]);
  return [...Object.entries(value), ...getters];
}
