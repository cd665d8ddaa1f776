import { Marked } from 'marked';
import { escapeText, Markup, markup } from '../formats/markup.ts';

export const INLINE_IMAGE = /^data:image\/(png|jpeg|webp|gif);base64,[\w+/=]+$/;

const SAFE_LINK = /^(https?:|mailto:|[^:]*$)/i;

/** Markdown with raw HTML shown as text, no script links, and no picture that would need a request. */
const marked = new Marked({
  tokenizer: { html: () => undefined, tag: () => undefined },
  renderer: {
    link({ href, tokens }) {
      return linked(href, new Markup(this.parser.parseInline(tokens)));
    },
    image({ href, text }) {
      if (INLINE_IMAGE.test(href)) return markup`<img src="${href}" alt="${text}">`.text;
      return linked(href, new Markup(escapeText(text || href)));
    },
  },
});

export function prose(markdown = ''): Markup {
  return new Markup(marked.parse(markdown, { async: false }));
}

function linked(href: string, label: Markup): string {
  return (SAFE_LINK.test(href) ? markup`<a href="${href}" rel="noreferrer">${label}</a>` : label).text;
}
