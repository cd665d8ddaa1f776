const TAG = '(think|thinking|thought|reasoning)';
const LEADING = new RegExp(`^\\s*<${TAG}>[\\s\\S]*?(</\\1>\\s*|$)`, 'i');
const TAGS = new RegExp(`<(/?)${TAG}>`, 'gi');
const PAGE_EDGES = /<!doctype html|<html[\s>]|<\/html>/gi;

/**
 * The answer without the thinking that some servers leave in it, at times with only the closing tag because the chat
 * template wrote the opening one. Thinking that never closes is all there is.
 */
export function withoutThinking(content: string): string {
  const text = content.replace(LEADING, '');
  const edges = [...text.matchAll(PAGE_EDGES)];
  let answer = '';
  let from = 0;
  let thinking = false;
  let nextEdge = 0;
  for (const { 0: tag, 1: closing, index } of text.matchAll(TAGS)) {
    while ((edges[nextEdge]?.index ?? Number.POSITIVE_INFINITY) < index) nextEdge++;
    // A page may hold these tags as its own text, and prose may quote them.
    const inPage = nextEdge > 0 && !isEnd(edges[nextEdge - 1]) && isEnd(edges[nextEdge]);
    if (inPage || (text[index - 1] === '`' && text[index + tag.length] === '`')) continue;
    if (!closing && !thinking) answer += text.slice(from, index);
    if (closing && !thinking) answer = '';
    thinking = !closing;
    from = index + tag.length;
  }
  if (from === 0) return text;
  return (thinking ? answer : answer + text.slice(from)).trimStart();
}

function isEnd(edge: RegExpMatchArray | undefined): boolean {
  return edge?.[0].startsWith('</') ?? false;
}
