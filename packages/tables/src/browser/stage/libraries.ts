// A frame may load nothing but data: addresses, so each library is written into the page as one.
import { IMPORT_MAP, importMapOf, replaceAddresses } from '@benchpipe/libraries/addresses';
import type { Library } from '@benchpipe/records';
import type { OpenedGame } from '../messages.ts';

/** Only for telling where an address that begins with `//` leads. */
const PAGE_URL = 'https://game.test/';
const INTEGRITY = /(?<=[\s.])integrity(?=\s*=\s*["'`]?sha\d)/gi;
const LETTERS_AT_ONCE = 2 ** 13;

/**
 * The game's page with its libraries in it, and with its lines where they were. `edit` is given all code and markup.
 * Modules may import each other in a circle, so they keep their addresses, and an import map says what each stands for.
 */
export function withLibraries({ page: whole, libraries, files }: OpenedGame, edit: (text: string) => string): string {
  const page = whole.replace(/^\ufeff/, '');
  if (files.size === 0) return edit(page);
  const map = importMapOf(page);
  const byUrl = new Map(libraries.map((library) => [library.url, library]));
  const modules = new Set<Library>();
  const made = new Map<Library, string | undefined>();

  const linked = (text: string, base: string): string =>
    replaceAddresses(text, base, map, ({ url, isImport }) => {
      const library = afterRedirects(url, byUrl);
      if (!library || !files.has(library.sha256 ?? '')) return undefined;
      if (!isImport || !isScript(library)) return dataUrl(library);
      modules.add(library);
      return keyOf(library);
    });
  const dataUrl = (library: Library): string | undefined => {
    if (made.has(library)) return made.get(library);
    // A file may name itself.
    made.set(library, undefined);
    let bytes = files.get(library.sha256 ?? '') ?? new Uint8Array();
    if (!library.type?.includes('font')) {
      // Two modules with the same text are still two, and a stack would otherwise quote the whole address.
      const name = isScript(library) ? `\n//# sourceURL=${keyOf(library)}` : '';
      bytes = new TextEncoder().encode(edit(linked(new TextDecoder().decode(bytes), library.url) + name));
    }
    made.set(library, `data:${library.type};charset=utf-8;base64,${base64Of(bytes)}`);
    return made.get(library);
  };

  // An element stays in its place, since a step finds its target by counting.
  const unmapped = page.replace(IMPORT_MAP, (found) => `<script>${found.replace(/[^\n]/g, '')}</script>`);
  // The edited files no longer have the hashes that the page knows.
  const body = edit(linked(unmapped.replace(INTEGRITY, 'integrity_off'), PAGE_URL));
  const imports = JSON.parse(edit(JSON.stringify(map.imports ?? {})));
  // The set grows as it is read.
  for (const library of modules) imports[edit(keyOf(library))] = dataUrl(library);
  return `<script type="importmap">${JSON.stringify({ imports }).replaceAll('<', '\\u003c')}</script>${body}`;
}

function afterRedirects(url: string, byUrl: Map<string, Library>): Library | undefined {
  let library = byUrl.get(url);
  for (let hops = 0; library?.redirect && hops < byUrl.size; hops++) library = byUrl.get(library.redirect);
  return library;
}

function isScript({ type = '' }: Library): boolean {
  return type.endsWith('script');
}

/** Its address, fit to stand between any quotes. */
function keyOf({ url }: Library): string {
  return url.replace(/['"`\\\s]/g, '_');
}

function base64Of(bytes: Uint8Array): string {
  let letters = '';
  for (let at = 0; at < bytes.length; at += LETTERS_AT_ONCE)
    letters += String.fromCharCode(...bytes.subarray(at, at + LETTERS_AT_ONCE));
  return btoa(letters);
}
