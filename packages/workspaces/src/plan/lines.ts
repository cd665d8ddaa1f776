import { Lexer, type MarkedToken, type Token } from 'marked';

/** A piece of a plan, in the order of reading. `depth` is a heading's level, or else how many lists the piece is in. */
export type Line =
  | { kind: 'heading' | 'text' | 'code'; text: string; depth: number }
  | { kind: 'table'; header: string[]; rows: string[][] }
  | { kind: 'data'; text: string };

/** Flattens markdown. Inline marks stay, since bold and code spans tell labels and files from prose. */
export function linesOf(markdown: string): Line[] {
  // A whole plan may come in a fence. A smaller one holds a sample, such as a README, whose headings are not the plan's.
  const [, fenced = ''] = /^`{3,}(?:md|markdown)\n(.*)\n`{3,}$/ims.exec(markdown) ?? [];
  if (fenced.length > markdown.length * 0.8) return linesOf(fenced);
  const [, matter, body = markdown] = /^\s*---[ \t]*\n(.*?)\n(?:---|\.\.\.)[ \t]*(?:\n|$)(.*)$/s.exec(markdown) ?? [];
  if (matter === undefined || /^#{2,} /m.test(matter)) return flatten(Lexer.lex(markdown), 0);
  return [{ kind: 'data', text: matter }, ...flatten(Lexer.lex(body), 0)];
}

function flatten(tokens: Token[], depth: number): Line[] {
  return (tokens as MarkedToken[]).flatMap((token): Line[] => {
    switch (token.type) {
      case 'heading':
        // Text just above a rule is a heading to markdown, though rarely to its writer.
        if (!token.raw.trimStart().startsWith('#') && /\n|:\*\*|\*\*:/.test(token.text))
          return textLines(token.text, depth);
        return [{ kind: 'heading', text: token.text, depth: token.depth }];
      case 'list':
        return token.items.flatMap((item) => flatten(item.tokens, depth + 1));
      case 'blockquote':
        return flatten(token.tokens, depth);
      case 'table':
        return [{ kind: 'table', header: token.header.map(cell), rows: token.rows.map((row) => row.map(cell)) }];
      case 'code':
        if (token.codeBlockStyle === 'indented' && /^\W*(build|test|depends)\b.{0,6}:/im.test(token.text)) {
          return textLines(token.text, depth + 1);
        }
        return [
          { kind: 'code', text: token.text, depth },
          ...(/^(ya?ml|json)$/i.test(token.lang ?? '') ? [{ kind: 'data' as const, text: token.text }] : []),
        ];
      case 'html':
        return textLines(
          token.text
            .replace(/<!--.*?-->/gs, '')
            .replace(/<\/?(b|strong)>/g, '**')
            .replace(/<[^<>]*>/g, ''),
          depth,
        );
      case 'paragraph':
      case 'text':
        return textLines(token.text, depth);
      default:
        return [];
    }
  });
}

function cell({ text }: { text: string }): string {
  return text.replace(/<br\s*\/?>/gi, '\n');
}

function textLines(text: string, depth: number): Line[] {
  return text
    .replace(/<!--.*?-->/gs, '')
    .split(/\n|<br\s*\/?>/i)
    .flatMap((line) => (line.trim() ? [{ kind: 'text' as const, text: line.trim(), depth }] : []));
}
