import { readFile, realpath, stat } from 'node:fs/promises';
import { extname, join, sep } from 'node:path';
import type { PageLibraries } from '@benchpipe/libraries';

/** Where pages seem to come from. The name is reserved, so it can never be a real host. */
export const ORIGIN = 'https://game.test';

export const PAGE_LIMIT_BYTES = 16 * 2 ** 20;

export interface Resource {
  type: string;
  body: Buffer;
  /** Where `body` was made from TypeScript: that text, and the source map that leads back to it. */
  original?: { text: string; map?: string };
}

/** Everything that a page may load. */
export interface Site {
  /** The page's path, from `/`. */
  entry: string;
  /** The page as text. */
  html: string;
  /** A script, style sheet, picture, font or sound. No other file is ever served, and none to `fetch`. */
  read(path: string): Promise<Resource | undefined>;
  /** By a browser's rules for a page opened from disk: no TypeScript, and no module script from a file. */
  fromDisk?: boolean;
  /** Present where the page may ask other hosts for scripts, style sheets and fonts. */
  libraries?: PageLibraries;
}

const TYPES: Record<string, string> = {
  '.js': 'text/javascript',
  '.mjs': 'text/javascript',
  '.css': 'text/css',
  '.png': 'image/png',
  '.jpg': 'image/jpeg',
  '.jpeg': 'image/jpeg',
  '.gif': 'image/gif',
  '.webp': 'image/webp',
  '.svg': 'image/svg+xml',
  '.ico': 'image/x-icon',
  '.woff': 'font/woff',
  '.woff2': 'font/woff2',
  '.ttf': 'font/ttf',
  '.mp3': 'audio/mpeg',
  '.wav': 'audio/wav',
  '.ogg': 'audio/ogg',
};

/** A page that is alone in the world. */
export function pageSite(html: string): Site {
  return { entry: '/index.html', html, read: async () => undefined };
}

/** A page with the assets in and under its folder. TypeScript is served with its types stripped, unless `fromDisk`. */
export function folderSite(folder: string, entry: string, html: string, fromDisk = false): Site {
  const read = async (path: string): Promise<Resource | undefined> => {
    for (const candidate of fromDisk ? [path] : spellings(path)) {
      const typescript = /\.m?ts$/.test(candidate);
      const type = typescript ? TYPES['.js'] : TYPES[extname(candidate).toLowerCase()];
      const body = type && (await readInside(folder, candidate));
      if (type && body) return { type, body, ...(typescript && !fromDisk && (await stripTypes(body, candidate))) };
    }
    return undefined;
  };
  return { entry: `/${entry}`, html, read, fromDisk };
}

/** The path that a URL asks for, if it is on the site. */
export function pathOn(url: string): string | undefined {
  try {
    const { origin, pathname } = new URL(url);
    return origin === ORIGIN ? decodeURIComponent(pathname) : undefined;
  } catch {
    return undefined;
  }
}

export function isElsewhere(url: string): boolean {
  return /^https?:/.test(url) && URL.canParse(url) && new URL(url).origin !== ORIGIN;
}

export function urlOf({ entry }: Pick<Site, 'entry'>): string {
  return ORIGIN + entry.split('/').map(encodeURIComponent).join('/');
}

/** TypeScript's imports name `./deck.ts`, `./deck.js` or `./deck`. */
function spellings(path: string): string[] {
  if (/\.m?js$/.test(path)) return [path, path.replace(/js$/, 'ts')];
  return extname(path) in TYPES || /\.m?ts$/.test(path)
    ? [path]
    : ['.ts', '.js', '/index.ts', '/index.js'].map((end) => path + end);
}

async function readInside(folder: string, path: string): Promise<Buffer | undefined> {
  if (path.includes('/.')) return undefined;
  try {
    const file = await realpath(join(folder, path));
    const facts = await stat(file);
    const fair = file.startsWith((await realpath(folder)) + sep) && facts.isFile() && facts.size <= PAGE_LIMIT_BYTES;
    return fair ? await readFile(file) : undefined;
  } catch {
    return undefined;
  }
}

/** A file that does not parse becomes a script that throws, so that the page stops where it would have. */
async function stripTypes(source: Buffer, path: string): Promise<Omit<Resource, 'type'>> {
  const { transform } = await import('esbuild');
  const text = source.toString();
  try {
    const { code, map } = await transform(source, { loader: 'ts', target: 'es2022', charset: 'utf8', sourcemap: true });
    return { body: Buffer.from(code), original: { text, map } };
  } catch (failure) {
    const [first] = (failure as import('esbuild').TransformFailure).errors ?? [];
    if (!first) throw failure;
    const message = JSON.stringify(`${path.slice(1)} does not parse: ${first.text}`);
    const body = Buffer.from(`${'\n'.repeat((first.location?.line ?? 1) - 1)}throw new SyntaxError(${message});`);
    return { body, original: { text } };
  }
}
