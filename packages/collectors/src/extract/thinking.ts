/** How each family opens and closes its thinking, as patterns. */
const MARKS: [opening: string, closing: string][] = [
  // DeepSeek, Qwen, GLM and many more; Seed and MiniMax put a prefix on it.
  ...['(?:\\w+:)?think', 'thinking', 'thought', 'reasoning'].map((tag): [string, string] => [`<${tag}>`, `</${tag}>`]),
  // Gemma
  [String.raw`<\|channel>thought`, String.raw`<channel\|>`],
  // gpt-oss
  [String.raw`<\|channel\|>analysis(?:<\|message\|>)?`, String.raw`<\|channel\|>final(?:<\|message\|>)?`],
  // Magistral
  [String.raw`\[THINK\]`, String.raw`\[/THINK\]`],
  // Kimi
  ['◁think▷', '◁/think▷'],
  // Command, and OpenThinker
  [String.raw`<\|START_THINKING\|>`, String.raw`<\|END_THINKING\|>`],
  [String.raw`<\|begin_of_thought\|>`, String.raw`<\|end_of_thought\|>`],
];
const OPENING = MARKS.map(([opening]) => opening).join('|');
const STARTS_THINKING = new RegExp(`^\\s*(?:${OPENING})`, 'i');
const LEADING = new RegExp(
  `^\\s*(?:${MARKS.map(([opening, closing]) => `${opening}[^]*?(?:${closing}\\s*|$)`).join('|')})`,
  'i',
);
const CLOSING = new RegExp(MARKS.map(([, closing]) => closing).join('|'), 'i');
const TAGS = new RegExp(`${OPENING}|(${CLOSING.source})`, 'gi');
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
    if (!thinking && isMention(text, index, tag, closing !== undefined)) continue;
    if (!closing && !thinking) answer += text.slice(from, index);
    if (closing && !thinking) answer = '';
    thinking = !closing;
    from = index + tag.length;
  }
  if (from === 0) return text;
  return (thinking ? answer : answer + text.slice(from)).trimStart();
}

export function startsWithThinking(content: string): boolean {
  return STARTS_THINKING.test(content);
}

/** A mark that indexes a list in a script, or that stands in a sentence with nothing to show that it is one. */
function isMention(text: string, index: number, tag: string, closes: boolean): boolean {
  const [before, after] = [text[index - 1] ?? '', text[index + tag.length] ?? ''];
  if (tag.startsWith('[') && !closes && /[\w\])]/.test(before)) return true;
  if (before !== ' ' || !/[ .,]/.test(after)) return false;
  const rest = text.slice(index + tag.length);
  return !(closes ? /```|<html[\s>]/i : CLOSING).test(rest);
}

function isEnd(edge: RegExpMatchArray | undefined): boolean {
  return edge?.[0].startsWith('</') ?? false;
}
