import { asUtf8 } from '@benchpipe/io';
import split from 'split2';

const LINE_LIMIT_MB = 64;

const LINE_LIMIT_BYTES = LINE_LIMIT_MB * 2 ** 20;
const TOO_LONG = `longer than the limit of ${LINE_LIMIT_MB} MB`;
const NOT_UTF8 = 'not UTF-8 text; save the file as UTF-8';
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
    if (/^.?\0/.test(text)) return { number, problem: NOT_UTF8 };
    return { number, problem: `not JSON, one value a line (${(error as Error).message})` };
  }
}

function itemsOf(line: Line): Line[] {
  const isList =
    'value' in line && Array.isArray(line.value) && line.value.every((item) => item?.constructor === Object);
  return isList ? (line.value as unknown[]).map((value) => ({ number: line.number, value })) : [line];
}

/** Only `\n` ends a line: readline would also cut at a bare `\r`. */
async function* linesOf(input: AsyncIterable<Buffer>): AsyncGenerator<Text | Problem> {
  const lines = split('\n', { decodeStrings: false });
  let number = 0;
  for await (const batch of batchesOf(input)) {
    lines.write(batch);
    for (let line = lines.read(); line !== null; line = lines.read()) yield decode(line, ++number);
  }
}

/**
 * Feeds split2 in batches that each hold a line end, since it searches all that it holds at every write: half a minute
 * for a line of 64 MB. A line is ended where it passes the limit, and its rest is dropped. The text is Latin-1, a letter
 * for each byte, or split2 would hide the bytes that are not UTF-8.
 */
async function* batchesOf(input: AsyncIterable<Buffer>): AsyncGenerator<string> {
  let batch = '';
  let isDropping = false;
  for await (const chunk of input) {
    const end = chunk.indexOf(NEWLINE);
    if (isDropping && end === -1) continue;
    batch += chunk.toString('latin1', isDropping ? end + 1 : 0);
    isDropping = end === -1 && batch.length > LINE_LIMIT_BYTES;
    if (end === -1 && !isDropping) continue;
    yield isDropping ? `${batch}\n` : batch;
    batch = '';
  }
  yield `${batch}\n`;
}

function decode(latin1: string, number: number): Text | Problem {
  if (latin1.length > LINE_LIMIT_BYTES) return { number, problem: TOO_LONG };
  try {
    return { number, text: decoder.decode(Buffer.from(latin1, 'latin1')) };
  } catch {
    return { number, problem: NOT_UTF8 };
  }
}
