import { asUtf8 } from '@benchpipe/io';

export const LINE_LIMIT_MB = 64;

const LINE_LIMIT_BYTES = LINE_LIMIT_MB * 2 ** 20;
const TOO_LONG = `longer than the limit of ${LINE_LIMIT_MB} MB`;
const NEWLINE = 0x0a;
/** How a list or an object starts when it is spread over lines, as jq prints it. */
const OPENS_SPREAD = /^(\{|\[\s*(\{.*)?)$/s;
const decoder = new TextDecoder('utf-8', { fatal: true });

/** A numbered line of JSON Lines: its value, or what is wrong with it. */
export type Line = { number: number; value: unknown } | Problem;

type Problem = { number: number; problem: string };
type Text = { number: number; text: string };

/** Parses JSON Lines, passing over blank ones. A value may also be spread over lines, and a list of objects gives each. */
export async function* readLines(input: AsyncIterable<Buffer>): AsyncGenerator<Line> {
  let spread: (Text & { closing: string }) | undefined;
  for await (const line of linesOf(asUtf8(input))) {
    if ('problem' in line) yield line;
    else if (spread) {
      if (spread.text.length <= LINE_LIMIT_BYTES) spread.text += `\n${line.text}`;
      // It ends with its bracket, not indented, or else with the input.
      if (line.text.trimEnd() !== spread.closing) continue;
      yield* itemsOf(parse(spread));
      spread = undefined;
    } else if (line.text.trim() !== '') {
      const whole = { number: line.number, text: line.text.trim() };
      const parsed = parse(whole);
      if ('problem' in parsed && OPENS_SPREAD.test(whole.text))
        spread = { ...whole, closing: whole.text === '{' ? '}' : ']' };
      else yield* itemsOf(parsed);
    }
  }
  if (spread) yield* itemsOf(parse(spread));
}

function parse({ number, text }: Text): Line {
  if (text.length > LINE_LIMIT_BYTES) return { number, problem: TOO_LONG };
  try {
    return { number, value: JSON.parse(text) };
  } catch (error) {
    if (/^.?\0/.test(text)) return { number, problem: 'not UTF-8 text; save the file as UTF-8' };
    return { number, problem: `not JSON, one value a line (${(error as Error).message})` };
  }
}

function itemsOf(line: Line): Line[] {
  const isList =
    'value' in line && Array.isArray(line.value) && line.value.every((item) => item?.constructor === Object);
  return isList ? (line.value as unknown[]).map((value) => ({ number: line.number, value })) : [line];
}

/**
 * Only `\n` ends a line: readline would also cut at a bare `\r`. A line past the limit is reported as soon as it gets
 * there, and the rest of it is dropped unread.
 */
async function* linesOf(input: AsyncIterable<Buffer>): AsyncGenerator<Text | Problem> {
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
        yield { number, problem: TOO_LONG };
      }
      if (end === -1) break;
      const line = decode(pieces, number++);
      pieces = [];
      size = 0;
      start = end + 1;
      yield line;
    }
  }
  yield decode(pieces, number);
}

function decode(pieces: Buffer[], number: number): Text | Problem {
  try {
    return { number, text: decoder.decode(pieces.length === 1 ? pieces[0] : Buffer.concat(pieces)) };
  } catch {
    return { number, problem: 'not UTF-8 text; save the file as UTF-8' };
  }
}
