/** A stretch of a reply: fenced code, or the prose around it. */
export interface Block {
  text: string;
  /** Lower case. Empty for a fence with no tag, and undefined for prose. */
  language?: string;
}

/** A fence opens at the start of a line, or after prose when it names a language and ends the line. */
const OPENING =
  /^([ \t]*)(`{3,20}|~{3,20})[ \t]{0,4}\{?\.?([\w+#-]{0,20})(?:(?=<)|[^`\n]{0,200}\n)|(?<![`~])(`{3,}|~{3,})(html)[ \t]*\n/gim;
export const NEW_PAGE = /(?<![`~])(`{3,}|~{3,})[ \t]*(?:html?[ \t]*)?\n\s*<(?:!doctype|html)/i;
const NEW_MARKUP = /(?<![`~])(`{3,}|~{3,})[ \t]*html|<html[\s>]/i;
/** A model in a loop writes thousands, and each may cost a scan of the whole reply. The rest counts as prose. */
const MOST_BLOCKS = 400;
const PAGE_LANGUAGES = /^(x?html?5?|xml|index|markup|text|plaintext|)$/;

/**
 * Splits a reply at its code fences. A Markdown parser is too strict for this: models put fence lines inside their
 * scripts, close a fence on the last line of code, and open one in the middle of a sentence.
 */
export function blocksOf(reply: string): Block[] {
  const blocks: Block[] = [];
  let at = 0;
  while (blocks.length < MOST_BLOCKS) {
    const opening = matchFrom(OPENING, reply, at);
    if (!opening) break;
    const [whole, indent = '', ownLineFence, ownLineTag, fence = ownLineFence ?? '', tag = ownLineTag ?? ''] = opening;
    const language = tag.toLowerCase();
    const start = opening.index + whole.length;
    const rest = reply.slice(start);
    const [end, after] = closingOf(rest, fence, mayHoldPage(language) && /^\s*</.test(rest));
    const code = rest.slice(0, end);
    blocks.push({ text: reply.slice(at, opening.index) });
    blocks.push({ text: indent ? code.replace(new RegExp(`^[ \\t]{0,${indent.length}}`, 'gm'), '') : code, language });
    at = start + after;
  }
  return [...blocks, { text: reply.slice(at) }];
}

export function mayHoldPage(language: string): boolean {
  return PAGE_LANGUAGES.test(language);
}

/** Where the code ends and where the closing fence does. An unclosed fence runs to the end of the reply. */
function closingOf(code: string, fence: string, isMarkup: boolean): [number, number] {
  const mark = `(?<!${fence[0]})${fence[0]}{${fence.length},}`;
  const closings = new RegExp(`${mark}[ \\t]*$|${mark}(?<=</html>\\s{0,9}[\`~]{3,9})`, 'gim');
  const closingAfter = (from: number): number => matchFrom(closings, code, from)?.index ?? code.length;
  const end = isMarkup ? endOfMarkup(code, closingAfter) : closingAfter(0);
  return [end, end + (matchFrom(closings, code, end)?.[0].length ?? 0)];
}

/**
 * A fence inside an element is part of the page, provided that the element does end, and before another page starts.
 * Otherwise the page is just missing an end tag.
 */
function endOfMarkup(code: string, closingAfter: (from: number) => number): number {
  let end = closingAfter(0);
  const reach = (endTag: string, from: number, barrier: RegExp): number | undefined => {
    const found = matchFrom(new RegExp(endTag, 'gi'), code, from)?.index;
    if (found === undefined || found < end) return found;
    if (barrier.test(code.slice(end, found))) return undefined;
    end = closingAfter(found);
    return found;
  };

  const parts = /<(script|style|pre|textarea)[\s>]|<!--/gi;
  for (let at: number | undefined = 0; at !== undefined; ) {
    const part = matchFrom(parts, code.slice(0, end), at);
    at = part ? reach(part[1] ? `</${part[1]}\\s*>` : '-->', part.index, NEW_PAGE) : undefined;
  }
  if (/<html[\s>]/i.test(code.slice(0, end))) reach('</html>', 0, NEW_MARKUP);
  return end;
}

function matchFrom(pattern: RegExp, text: string, from: number): RegExpExecArray | null {
  pattern.lastIndex = from;
  return pattern.exec(text);
}
