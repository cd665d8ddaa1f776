// The one place where a user's bytes become text. The library follows the standard that browsers do, and nothing is guessed.
import { getBOMEncoding, legacyHookDecode, TextDecoder } from '@exodus/bytes/encoding-lite.js';

/** UTF-8, or UTF-16 with a byte order mark. It throws for anything else. */
export function decodeText(bytes: Uint8Array): string {
  return strictly(new TextDecoder(getBOMEncoding(bytes) ?? 'utf-8', { fatal: true }), bytes, 'save it as UTF-8');
}

/** A page may also declare its encoding. */
export async function decodePage(bytes: Uint8Array): Promise<string> {
  const [{ default: sniff }, every] = await Promise.all([
    import('html-encoding-sniffer'),
    import('@exodus/bytes/encoding.js'),
  ]);
  const decoder = new every.TextDecoder(sniff(bytes, { defaultEncoding: 'UTF-8' }), { fatal: true });
  return strictly(decoder, bytes, 'save it as UTF-8, or name its encoding in <meta charset>');
}

/** For a model's source files, where a stray byte is no reason to give up. */
export function decodeLoosely(bytes: Uint8Array): string {
  return legacyHookDecode(bytes);
}

/** A stream as UTF-8, which it is already unless it starts with the byte order mark of UTF-16. */
export async function* asUtf8(input: AsyncIterable<Buffer>): AsyncGenerator<Buffer> {
  let head: Buffer | undefined = Buffer.alloc(0);
  let decoder: InstanceType<typeof TextDecoder> | undefined;
  for await (let chunk of input) {
    if (head) {
      chunk = head = Buffer.concat([head, chunk]);
      if (head.length < 2) continue;
      const encoding = getBOMEncoding(head);
      if (encoding?.startsWith('utf-16')) decoder = new TextDecoder(encoding);
      head = undefined;
    }
    yield decoder ? Buffer.from(decoder.decode(chunk, { stream: true })) : chunk;
  }
  if (head) yield head;
}

function strictly(decoder: InstanceType<typeof TextDecoder>, bytes: Uint8Array, remedy: string): string {
  try {
    const text = decoder.decode(bytes);
    // UTF-16 without its mark passes for UTF-8 in which every other letter is a zero.
    if (!/^[^\0]?\0[^\0]\0/.test(text)) return text;
  } catch {
    // Named below.
  }
  throw new Error(`not ${decoder.encoding.toUpperCase()} text; ${remedy}`);
}
