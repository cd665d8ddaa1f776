import { plainLines } from '../tables/words.ts';

/** HTML or XML that is safe as it stands. */
export class Markup {
  constructor(readonly text: string) {}
}

export type Content = Markup | string | number | false | undefined | Content[];

const ENTITIES: Record<string, string> = { '&': '&amp;', '<': '&lt;', '>': '&gt;', '"': '&quot;', "'": '&#39;' };

/** A template in which every string is escaped, so that nothing from a record can be forgotten. */
export function markup(literals: TemplateStringsArray, ...values: Content[]): Markup {
  return new Markup(literals.map((literal, at) => literal + serialised(values[at])).join(''));
}

/** Control codes, which XML forbids, are spelled out. */
export function escapeText(text: string): string {
  return plainLines(text).replace(/[&<>"'\ufffe\uffff]/g, (character) => ENTITIES[character] ?? '\ufffd');
}

function serialised(content: Content): string {
  if (content === undefined || content === false) return '';
  if (content instanceof Markup) return content.text;
  return Array.isArray(content) ? content.map(serialised).join('') : escapeText(String(content));
}
