import { setup } from './link.ts';
import { define } from './patch.ts';

/** An odd number with well-mixed bits, so that neighbouring counts give unrelated sequences. */
const SPREAD = 0x85ebca6b;

let next: () => number;
let reseeds = 0;

/**
 * Starts a new sequence, as is done around each gesture: two plays that differ in one gesture then have the same luck
 * after it. The date is mixed in, so a reload does not replay the first load's numbers.
 */
export function reseed(): void {
  next = seeded(setup.seed ^ (setup.now / 1000) ^ Math.imul(reseeds++, SPREAD));
}

export function installRandom(): void {
  const random = (): number => next();
  reseed();
  Math.random = random;
  if (!window.crypto) return;
  define(crypto, 'getRandomValues', (array: ArrayBufferView) => {
    const bytes = new Uint8Array(array.buffer, array.byteOffset, array.byteLength);
    for (let at = 0; at < bytes.length; at++) bytes[at] = random() * 256;
    return array;
  });
  define(crypto, 'randomUUID', () =>
    'xxxxxxxx-xxxx-4xxx-8xxx-xxxxxxxxxxxx'.replace(/x/g, () => Math.floor(random() * 16).toString(16)),
  );
}

/** Numbers in [0, 1), by the SplitMix32 construction. */
export function seeded(seed: number): () => number {
  let state = seed | 0;
  return () => {
    state = (state + 0x9e3779b9) | 0;
    let mixed = Math.imul(state ^ (state >>> 16), 0x21f0aaad);
    mixed = Math.imul(mixed ^ (mixed >>> 15), 0x735a2d97);
    return ((mixed ^ (mixed >>> 15)) >>> 0) / 2 ** 32;
  };
}
