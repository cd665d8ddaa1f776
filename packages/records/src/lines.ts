export const LINE_LIMIT_MB = 64;

const LINE_LIMIT_BYTES = LINE_LIMIT_MB * 2 ** 20;
const NEWLINE = 0x0a;
const decoder = new TextDecoder('utf-8', { fatal: true });

/** A numbered line of JSON Lines: its value, or what is wrong with it. */
export type Line = { number: number; value: unknown } | { number: number; problem: string };

/**
 * Parses JSON Lines, passing over blank ones. Only `\n` ends a line: readline would also cut at a bare `\r`.
 * A line past the limit is reported as soon as it gets there, and the rest of it is dropped unread.
 */
export async function* readLines(input: AsyncIterable<Buffer>): AsyncGenerator<Line> {
  let pieces: Buffer[] = [];
  let size = 0;
  let number = 1;
  for await (const chunk of input) {
    for (let start = 0; start < chunk.length; ) {
      const end = chunk.indexOf(NEWLINE, start);
      const piece = chunk.subarray(start, end === -1 ? chunk.length : end);
      const fitted = size <= LINE_LIMIT_BYTES;
      size += piece.length;
      if (size <= LINE_LIMIT_BYTES) pieces.push(piece);
      else if (fitted) {
        pieces = [];
        yield { number, problem: `longer than the limit of ${LINE_LIMIT_MB} MB` };
      }
      if (end === -1) break;
      const line = parse(pieces, number++);
      pieces = [];
      size = 0;
      start = end + 1;
      if (line) yield line;
    }
  }
  const last = parse(pieces, number);
  if (last) yield last;
}

function parse(pieces: Buffer[], number: number): Line | undefined {
  try {
    const text = decoder.decode(pieces.length === 1 ? pieces[0] : Buffer.concat(pieces)).trim();
    return text === '' ? undefined : { number, value: JSON.parse(text) };
  } catch (error) {
    if (error instanceof SyntaxError) return { number, problem: `not JSON, one value a line (${error.message})` };
    return { number, problem: 'not UTF-8 text; save the file as UTF-8' };
  }
}
