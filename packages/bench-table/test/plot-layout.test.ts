import { COLUMN_WIDTH, DOT_RADIUS, LINE_HEIGHT, layOut } from '@benchpipe/tables/html/plot-layout';
import fc from 'fast-check';
import stringWidth from 'string-width';
import t from 'tap';

const names = fc.stringOf(fc.constantFrom(...'abcdefgh0123-/ 通'), { minLength: 1, maxLength: 90 });
const models = fc.array(
  fc.record({ name: names, share: fc.nat(100), points: fc.constantFrom(0, 3, 4.67, 4.7, 5), isPartial: fc.boolean() }),
  { maxLength: 60, size: 'max' },
);

const apart = (a, b) => a.right <= b.left || b.right <= a.left || a.bottom <= b.top || b.bottom <= a.top;

function boxesOf({ dot, y, label: { lines, left, right } }) {
  const half = (lines.length * LINE_HEIGHT) / 2;
  return [
    { left, right, top: y - half, bottom: y + half },
    { left: dot.x - DOT_RADIUS, right: dot.x + DOT_RADIUS, top: y - DOT_RADIUS, bottom: y + DOT_RADIUS },
  ];
}

/** What must hold of a chart, by name. */
function rulesOf(dots, frame) {
  const { placed, bands } = layOut(dots, [0, 1, 2, 3, 4, 5], frame);
  const boxes = placed.flatMap(boxesOf);
  const gap = ({ label }, { dot }) => Math.max(label.left - dot.x, dot.x - label.right);
  const letters = (text) => text.replaceAll(' ', '');
  return {
    'every dot is there': dots.every((dot) => placed.some((one) => one.dot === dot)),
    'with its name, whole unless it is long': placed.every(
      ({ dot, label }) => stringWidth(dot.name) > 30 || letters(label.lines.join('')) === letters(dot.name),
    ),
    'which fits its box': placed.every(({ label }) =>
      label.lines.every((line) => stringWidth(line) * COLUMN_WIDTH <= label.right - label.left),
    ),
    'inside the frame': placed.every(({ label }) => label.left >= frame.left && label.right <= frame.right),
    'nothing overlaps': boxes.every((box, at) => boxes.slice(at + 1).every((other) => apart(box, other))),
    'no name is beside another dot': placed.every((one) =>
      placed.every((other) => other === one || other.y !== one.y || gap(one, other) > 2 * gap(one, one)),
    ),
    'more points are higher': placed.every((a) => placed.every((b) => a.dot.points <= b.dot.points || a.y < b.y)),
    'in the band of its result': placed.every(({ dot, y }) =>
      bands.some(({ points, top, bottom }) => points === dot.points && top < y && y < bottom),
    ),
  };
}

t.test('every dot is named, clear of all others, on a phone and on a desk', async (t) => {
  const property = fc.property(models, fc.constantFrom(326, 1036), (all, right) => {
    const dots = all.map(({ share, ...dot }) => ({ ...dot, x: 56 + Math.round(((right - 76) * share) / 100) }));
    for (const [rule, holds] of Object.entries(rulesOf(dots, { left: 38, right, top: 44, perPoint: 44 })))
      if (!holds) throw new Error(`broken: ${rule}`);
  });
  t.doesNotThrow(() => fc.assert(property, { seed: 1, numRuns: 100 }));
});
