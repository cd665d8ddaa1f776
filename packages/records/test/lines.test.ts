import { Readable } from 'node:stream';
import fc from 'fast-check';
import t from 'tap';
import { readLines } from '../src/lines.ts';

const linesOf = (chunks) => Readable.from(readLines(Readable.from(chunks))).toArray();

t.test('any values survive any chunking, line end, blank line and byte order mark', async (t) => {
  const values = fc.array(fc.record({ text: fc.fullUnicodeString() }));
  const property = fc.asyncProperty(
    values,
    fc.constantFrom('\n', '\r\n', '\n \n'),
    fc.integer({ min: 1, max: 9 }),
    async (sent, end, size) => {
      const bytes = Buffer.from(`\ufeff${sent.map((value) => JSON.stringify(value)).join(end)}`);
      const chunks = Array.from({ length: Math.ceil(bytes.length / size) }, (_, at) =>
        bytes.subarray(at * size, (at + 1) * size),
      );
      return JSON.stringify((await linesOf(chunks)).map((line) => line.value)) === JSON.stringify(sent);
    },
  );
  await t.resolves(fc.assert(property, { seed: 1 }));
});

t.test('only \\n ends a line', async (t) => {
  t.same(await linesOf([Buffer.from('{"a":\r"x\u2028y"}\n')]), [{ number: 1, value: { a: 'x\u2028y' } }]);
});

t.test('a line past the limit is refused once and the next is read', async (t) => {
  const megabyte = Buffer.alloc(2 ** 20, 'x');
  t.same(await linesOf([...Array(70).fill(megabyte), Buffer.from('\n1\n')]), [
    { number: 1, problem: 'longer than the limit of 64 MB' },
    { number: 2, value: 1 },
  ]);
});

t.test('a line that never ends is refused as it passes the limit', async (t) => {
  const megabyte = Buffer.alloc(2 ** 20, 'x');
  let sent = 0;
  async function* endless(): AsyncGenerator<Buffer> {
    while (++sent) yield megabyte;
  }
  t.same((await readLines(endless()).next()).value, { number: 1, problem: 'longer than the limit of 64 MB' });
  t.equal(sent, 65);
});

t.test('bytes that are not UTF-8 spoil their own line, and a true replacement character none', async (t) => {
  t.same(await linesOf([Buffer.from('\n"caf\xe9"\n', 'latin1'), Buffer.from('"\ufffd"')]), [
    { number: 2, problem: 'not UTF-8 text; save the file as UTF-8' },
    { number: 3, value: '\ufffd' },
  ]);
});

t.test('a chunk of many lines gives them all before the next is read', async (t) => {
  async function* once(): AsyncGenerator<Buffer> {
    yield Buffer.from('1\n'.repeat(1000));
    yield Buffer.from('2\n'.repeat(1000));
    throw new Error('read too far');
  }
  let last = 0;
  for await (const { number } of readLines(once())) {
    last = number;
    if (number === 2000) break;
  }
  t.equal(last, 2000);
});
