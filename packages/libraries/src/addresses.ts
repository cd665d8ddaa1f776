// The addresses that are written out in a page, script or style sheet. This file runs in the report too.

export interface ImportMap {
  imports?: Record<string, string>;
  scopes?: Record<string, Record<string, string>>;
}

export interface Written {
  /** Where it leads. */
  url: string;
  /** It follows `import` or `from`. */
  isImport: boolean;
}

export const IMPORT_MAP = /<script\b[^<>]*\btype\s*=\s*["']?importmap\b[^<>]*>([^<]*)<\/script>/gi;

const ADDRESS = new RegExp(
  [
    /(?<=\b(?:from|import)\s{0,80}\(?\s{0,80}["'`])([^"'`\\\n]+)/,
    /(?<=\burl\(\s{0,80}["']?)[^"'\s)\\][^"')\\\n]*/,
    /(?<=["'`] ?)(?:https:)?\/\/[^"'`\\\n<>]+/,
    /(?<=\b(?:src|href)=)(?:https:)?\/\/[^\s"'<>]+/,
  ]
    .map(({ source }) => source)
    .join('|'),
  'gi',
);

/** `text`, which lies at `base`, with each address as `replace` gives it. Some of what it is given only looks like one. */
export function replaceAddresses(
  text: string,
  base: string,
  map: ImportMap,
  replace: (written: Written) => string | undefined,
): string {
  return text.replace(ADDRESS, (found: string, specifier?: string) => {
    const isImport = specifier !== undefined;
    const url = absolute((isImport && mapped(found, base, map)) || found.replaceAll('&amp;', '&'), base);
    return (url && replace({ url, isImport })) || found;
  });
}

/** A page's import maps as one. A browser skips one that does not parse. */
export function importMapOf(html: string): ImportMap {
  const map: ImportMap = {};
  for (const [, json = ''] of html.matchAll(IMPORT_MAP)) {
    try {
      const { imports, scopes } = JSON.parse(json);
      map.imports = { ...imports, ...map.imports };
      map.scopes = { ...scopes, ...map.scopes };
    } catch {}
  }
  return map;
}

/** The longest scope and the longest prefix win. */
function mapped(specifier: string, base: string, { imports = {}, scopes = {} }: ImportMap): string | undefined {
  const name = /^\.{0,2}\//.test(specifier) ? (absolute(specifier, base) ?? specifier) : specifier;
  const fitting = (table: object | null, text: string): string[] =>
    Object.keys(table ?? {})
      .filter((key) => (key.endsWith('/') ? text.startsWith(key) : text === key))
      .sort((a, b) => b.length - a.length);
  for (const table of [...fitting(scopes, base).map((scope) => scopes[scope] ?? {}), imports]) {
    const [key] = fitting(table, name);
    if (key !== undefined) return table[key] + name.slice(key.length);
  }
  return undefined;
}

function absolute(address: string, base: string): string | undefined {
  try {
    return new URL(address, base).href.replace(/#.*/, '');
  } catch {
    return undefined;
  }
}
