import { posix } from 'node:path';
import type { Site } from '@benchpipe/engines';
import { decodeLoosely } from '@benchpipe/io';
import { build, type Loader, type Plugin } from 'esbuild';
import { parse, type DefaultTreeAdapterTypes as Tree } from 'parse5';

const LARGEST_BYTES = 2 * 2 ** 20;

/**
 * A site's page as one file, for a report to offer: style sheets, scripts and pictures inlined, modules bundled.
 * What is missing or does not build is left as it was, so the page fails there as it did in play.
 */
export async function inlinePage(site: Site): Promise<string | undefined> {
  let page = site.html;
  for (const element of elementsOf(parse(site.html, { sourceCodeLocationInfo: true })).reverse()) {
    const place = element.sourceCodeLocation;
    const markup = await inlined(element, site).catch(() => undefined);
    if (place && markup !== undefined) page = page.slice(0, place.startOffset) + markup + page.slice(place.endOffset);
  }
  return Buffer.byteLength(page) <= LARGEST_BYTES ? page : undefined;
}

function elementsOf(parent: Tree.ParentNode): Tree.Element[] {
  return parent.childNodes.flatMap((node) => ('tagName' in node ? [node, ...elementsOf(node)] : []));
}

async function inlined({ tagName, attrs, childNodes }: Tree.Element, site: Site): Promise<string | undefined> {
  const { src, href, rel, type, defer } = Object.fromEntries(attrs.map(({ name, value }) => [name, value]));
  const tag = (name: string, changes: Record<string, string | undefined>): string => {
    const all = Object.entries({ ...Object.fromEntries(attrs.map((attr) => [attr.name, attr.value])), ...changes });
    const quote = (value: string): string => value.replaceAll('&', '&amp;').replaceAll('"', '&quot;');
    return `<${name}${all.map(([key, value]) => (value === undefined ? '' : ` ${key}="${quote(value)}"`)).join('')}>`;
  };
  const relative = (url: string): string => JSON.stringify(/^[./]/.test(url) || isOutside(url) ? url : `./${url}`);
  if (tagName === 'link' && rel?.toLowerCase() === 'stylesheet' && href && !isOutside(href))
    return `${tag('style', { rel: undefined, href: undefined })}${await bundle(`@import ${relative(href)};`, 'css', site)}</style>`;
  if (tagName === 'script' && type === 'module' && !isOutside(src ?? '')) {
    const code = src ? `import ${relative(src)};` : (childNodes[0] as Tree.TextNode).value;
    // Code that imports only libraries keeps its lines.
    if (!src && !/\b(?:from|import)\s*\(?\s*["'`](?:\.|\/(?!\/))/.test(code)) return undefined;
    return `${tag('script', { src: undefined })}${await bundle(code, 'js', site)}</script>`;
  }
  const file = src && !isOutside(src) && /^(?:script|img)$/.test(tagName) && (await site.read(pathOf(src, site.entry)));
  if (!file) return undefined;
  if (tagName === 'img') return tag('img', { src: `data:${file.type};base64,${file.body.toString('base64')}` });
  const code = decodeLoosely(file.body).replace(/<\/(script)/gi, '<\\/$1');
  // An inline script cannot be deferred. This one waits for the page, and still runs at the top level.
  const deferred = `addEventListener('DOMContentLoaded', () => document.head.append(Object.assign(document.createElement('script'), { text: ${JSON.stringify(code)} })), true);`;
  return `${tag('script', { src: undefined, defer: undefined })}${defer === undefined ? code : deferred}</script>`;
}

async function bundle(contents: string, loader: Loader, site: Site): Promise<string> {
  const { outputFiles } = await build({
    stdin: { contents, loader },
    bundle: true,
    write: false,
    format: 'esm',
    charset: 'utf8',
    logLevel: 'silent',
    tsconfigRaw: {},
    ignoreAnnotations: true,
    plugins: [fromSite(site)],
  });
  return outputFiles[0]?.text ?? '';
}

/** Every file comes through the site, so nothing outside the game's folder can end up in a record. */
function fromSite(site: Site): Plugin {
  return {
    name: 'site',
    setup(bundler) {
      bundler.onResolve({ filter: /.*/ }, ({ path, importer, namespace, kind }) =>
        // A bare name is for the page's import map.
        isOutside(path) || (/^(?:import-statement|dynamic-import)$/.test(kind) && !/^[./]/.test(path))
          ? { external: true }
          : { path: pathOf(path, namespace === 'site' ? importer : site.entry), namespace: 'site' },
      );
      bundler.onLoad({ filter: /.*/ }, async ({ path }) => {
        const file = await site.read(path);
        if (!file) return { errors: [{ text: `${path} is missing` }] };
        return {
          contents: file.body,
          loader: file.type === 'text/css' ? 'css' : file.type === 'text/javascript' ? 'js' : 'dataurl',
        };
      });
    },
  };
}

function isOutside(url: string): boolean {
  return /^(?:[a-z][\w+.-]*:|\/\/|#)/i.test(url);
}

function pathOf(url: string, from: string): string {
  return posix.resolve(posix.dirname(from), decodeURIComponent(url.replace(/[?#].*/, '')));
}
