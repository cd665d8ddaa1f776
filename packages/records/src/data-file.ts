import { InputError, readTextFile, reasonOf } from '@benchpipe/io';
import { type Document, isScalar, parseDocument, visit } from 'yaml';
import { withoutFence } from './pasted.ts';

/** A line's indentation and dashes, and its key with the space after that. */
const STRUCTURE = /^(?:[^\S\n]|-(?=\s))*(?:[\w./"-]+:[^\S\n]+)?/gm;
const NO_BREAK_SPACES = /[\u00a0\u202f]/g;

/** Reads a YAML or JSON file that the user named. Not in the index, so that only tools that need YAML load it. */
export async function readDataFile(path: string): Promise<unknown> {
  return parseData(await readTextFile(path), path);
}

/** A number that is not written the shortest way, as the label `4.10`, stays text. `validated` knows which is wanted. */
export function parseData(saved: string, path: string): unknown {
  const text = withoutFence(saved.replace(/\r(?!\n)/g, '\n'));
  if (text.trim() === '') throw new InputError(`${path}: the file is empty`);
  let document = parseDocument(text);
  // Only where they are in the way: in a prompt they are part of what was paid for.
  if (isUpsetByNoBreakSpaces(document))
    document = parseDocument(text.replace(STRUCTURE, (start) => start.replace(NO_BREAK_SPACES, ' ')));
  try {
    visit(document, {
      Map(_, { items, flow }) {
        const stray = items.find(({ key, value }) => flow && isScalar(key) && /^\d+$/.test(key.source ?? '') && !value);
        if (stray) throw new Error(`a comma ends a value, so ",${stray.key}" is cut off: write decimals with a point`);
      },
      Scalar(_, node) {
        if (typeof node.value === 'number' && node.source !== String(node.value)) node.value = node.source;
      },
    });
    if (document.errors[0]) throw document.errors[0];
    return document.toJS();
  } catch (error) {
    const reason = /^```/m.test(text)
      ? 'it holds a code fence (```) with text around it; keep only what is inside'
      : reasonOf(error).split('\n')[0]?.replace(/:$/, '');
    throw new InputError(`${path}: not valid YAML or JSON: ${reason}`);
  }
}

/** A chat window or a web page indents with them, and YAML takes them for letters. */
function isUpsetByNoBreakSpaces(document: Document): boolean {
  let isUpset = document.errors.length > 0;
  visit(document, {
    Scalar(role, { type, source = '' }) {
      const inTheWay =
        role === 'key'
          ? /^\s|[:-][\u00a0\u202f]/
          : role === 'value'
            ? /^-[\u00a0\u202f]/
            : /^(-|[\w-]+:)[\u00a0\u202f]/;
      if (type === 'PLAIN' && inTheWay.test(source)) isUpset = true;
    },
  });
  return isUpset;
}
