import { type Block, blocksOf, mayHoldPage, NEW_PAGE } from './blocks.ts';

/** The start of a document, as opposed to a sentence that mentions the tag. */
const DOCUMENT = /(?<!`)(<!doctype html[^<>]*>|<html(\s[^<>]*)?>)(?=\s*<)/i;
const FIRST_TAG = /^\s*<(!--|!doctype|\?xml|[a-z][\w-]*[\s/>])/i;
/** After prose, a fragment is told from a sentence about tags by starting a line, and by having a script. */
const LINE_OF_MARKUP = /^[ \t]*<(!--|[a-z][\w-]*[\s/>])/im;
const PART_OF_PAGE = /<\/(script|style|body|html|div|main|button|canvas)>/i;

/** A whole document beats a fragment up to this many times its length. */
const DOCUMENT_WEIGHT = 4;
/** A later page of this share of the longest is a corrected version. A shorter one is a snippet. */
const REVISION_SHARE = 0.6;

/** The page that a reply offers as its answer, if there is one. */
export function pageIn(reply: string): string | undefined {
  const text = reply.replace(/\r\n?/g, '\n');
  const blocks = blocksOf(text);
  const lead = blocks[0]?.text ?? '';
  // A fence in the middle of a page that has none around it is the page's own text.
  const unfenced = DOCUMENT.test(lead) && !/^<\/html>|>\s*<\/html>/im.test(lead) && !NEW_PAGE.test(text);
  const pages = (unfenced ? [{ text }] : blocks).flatMap((block) => pageOf(block)?.trim() || []);
  const weights = pages.map((page) => page.length * (DOCUMENT.test(page) ? DOCUMENT_WEIGHT : 1));
  const heaviest = weights.reduce((most, weight) => Math.max(most, weight), 0);
  return pages[weights.findLastIndex((weight) => weight >= heaviest * REVISION_SHARE)];
}

function pageOf({ text, language }: Block): string | undefined {
  const start = text.search(DOCUMENT);
  const opensWithTag = FIRST_TAG.test(text);
  if (language === undefined) {
    if (opensWithTag && PART_OF_PAGE.test(text)) return upToLastTag(text);
    if (start !== -1) return upToLastTag(text.slice(start));
    const fragment = text.slice(Math.max(0, text.search(LINE_OF_MARKUP)));
    return FIRST_TAG.test(fragment) && /<\/script>(?!`)/i.test(fragment) ? upToLastTag(fragment) : undefined;
  }
  const tagged = /html?5?$/.test(language);
  // Under another tag, only a page that fills the block counts: a script may hold one in a string.
  if (opensWithTag && (tagged || start !== -1 || (mayHoldPage(language) && PART_OF_PAGE.test(text)))) {
    return withoutSignOff(text);
  }
  if (start !== -1 && (mayHoldPage(language) || /^(md|markdown)$/.test(language)))
    return upToLastTag(text.slice(start));
  return tagged && text.includes('</') ? text : undefined;
}

/** Where a fence is never closed, the model's last words follow the page. A script after `</html>` still runs. */
function withoutSignOff(code: string): string {
  return /<\/html>/i.test(code) ? upToLastTag(code) : code;
}

function upToLastTag(text: string): string {
  const ends = [...text.matchAll(/<\/(html|body|script|style|div|main)\s*>(?!`)/gi)];
  const last = ends.findLast((end) => end[1]?.toLowerCase() === 'html') ?? ends.at(-1);
  if (!last) return text;
  const end = last.index + last[0].length;
  const more = /^\s*<(script|style)\b[\s\S]*<\/\1>/i.exec(text.slice(end));
  return text.slice(0, end + (more?.[0].length ?? 0));
}
