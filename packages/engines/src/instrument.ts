// The two things that the player cannot do for a page from inside it. Neither moves a line of its code.
import { createHash } from 'node:crypto';
import { decodeLoosely } from '@benchpipe/io';
import { PORT, TRUSTED } from '@benchpipe/page';
import type { DefaultTreeAdapterTypes as Tree } from 'parse5';
import type { Site } from './site.ts';

const NEEDS_WORK = /\bimport\s*\(|\bisTrusted\b/;

/** The site as it is served: game time waits for each `import(...)`, and the hand's events count as trusted. */
export async function instrumented(site: Site): Promise<Site> {
  return {
    ...site,
    html: NEEDS_WORK.test(site.html) ? await inPage(site.html) : site.html,
    async read(path) {
      const resource = await site.read(path);
      const code = resource?.type === 'text/javascript' ? decodeLoosely(resource.body) : '';
      return resource && NEEDS_WORK.test(code) ? { ...resource, body: Buffer.from(await inCode(code)) } : resource;
    },
  };
}

const libraries = new WeakMap<Buffer, Buffer>();

/** The same for a library's script, unless the page holds a hash of it, as `integrity` does. */
export async function instrumentedLibrary(body: Buffer, html: string): Promise<Buffer> {
  const known = libraries.get(body);
  if (known) return known;
  const code = decodeLoosely(body);
  const isPinned = (hash: string): boolean =>
    html.includes(createHash(hash).update(body).digest('base64').replace(/=+$/, ''));
  const isKept = !NEEDS_WORK.test(code) || ['sha256', 'sha384', 'sha512'].some(isPinned);
  const served = isKept ? body : Buffer.from(await inCode(code));
  libraries.set(body, served);
  return served;
}

async function inPage(html: string): Promise<string> {
  const { parse } = await import('parse5');
  let page = html;
  for (const [from, to] of codeIn(parse(html, { sourceCodeLocationInfo: true }), html).reverse())
    page = page.slice(0, from) + (await inCode(page.slice(from, to))) + page.slice(to);
  return page;
}

/** Where the scripts and the quoted handlers are. */
function codeIn(parent: Tree.ParentNode, html: string): [number, number][] {
  return parent.childNodes.flatMap((node): [number, number][] => {
    if (!('tagName' in node)) return [];
    const text = node.tagName === 'script' && node.childNodes[0]?.sourceCodeLocation;
    if (text) return [[text.startOffset, text.endOffset]];
    const handlers = Object.entries(node.sourceCodeLocation?.attrs ?? {})
      .filter(([name, { endOffset }]) => name.startsWith('on') && /['"]/.test(html[endOffset - 1] ?? ''))
      .map(([, { startOffset, endOffset }]): [number, number] => [
        html.indexOf(html[endOffset - 1] ?? '', startOffset) + 1,
        endOffset - 1,
      ]);
    return [...handlers, ...codeIn(node, html)];
  });
}

async function inCode(source: string): Promise<string> {
  const { init, parse } = await import('es-module-lexer');
  await init;
  let code = source.replace(/\bisTrusted\b/g, TRUSTED);
  try {
    const calls = parse(code)[0].filter(
      // A method may be named import too.
      ({ d, ss, se }) =>
        d > 0 && /^import\s*\(\s*[^\s)]/.test(code.slice(ss, se)) && !code.slice(se).trimStart().startsWith('{'),
    );
    for (const { ss } of calls.toSorted((a, b) => b.ss - a.ss))
      code = `${code.slice(0, ss)}${PORT}.waitFor((name, options) => import(name, options))${code.slice(ss + 'import'.length)}`;
  } catch {
    // Code that does not parse will say so itself.
  }
  return code;
}
