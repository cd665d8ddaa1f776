// The --libraries folder: `files/` holds each file under its hash, and `addresses/` what each address gave.
import { randomUUID } from 'node:crypto';
import { existsSync, mkdirSync, readFileSync } from 'node:fs';
import { link, mkdir, rename, rm, writeFile } from 'node:fs/promises';
import { dirname, join, resolve } from 'node:path';
import { InputError, noticeOnce, reasonOf } from '@benchpipe/io';
import { type Library, sha256 } from '@benchpipe/records';
import { validate } from '@benchpipe/records/generated/library';
import type { Source } from './download.ts';
import { FILES, readLibraryFile } from './files.ts';
import { isCdnAddress } from './hosts.ts';

export interface Kept {
  library: Library;
  body?: Buffer;
}

export interface LibraryFolder {
  path: string;
  /** What the folder has for an address. If that is damaged, it says so as `refused`. */
  read(url: string): Kept | undefined;
  /** Asks the CDN and keeps the answer. A failure is given as `refused`, and is not tried again by this process. */
  fetch(url: string): Promise<Kept>;
}

export function openLibraryFolder(given: string, source: Source = { mirror: mirrorInUse() }): LibraryFolder {
  const path = resolve(given);
  try {
    mkdirSync(path, { recursive: true });
  } catch (error) {
    const isFile = (error as NodeJS.ErrnoException).code === 'EEXIST';
    throw new InputError(`--libraries ${given}: ${isFile ? 'is a file, not a folder' : reasonOf(error)}`);
  }
  const entryOf = (url: string): string => join('addresses', `${sha256(url)}.json`);
  const refused = (url: string, why: string): Kept => {
    noticeOnce(`${url}: ${why}`);
    return { library: { url, refused: why } };
  };

  const read = (url: string): Kept | undefined => {
    const entry = join(path, entryOf(url));
    if (!existsSync(entry)) return undefined;
    const kept = keptIn(entry, path);
    if (kept?.library.url === url) return kept;
    return refused(url, `its copy is damaged; delete ${entryOf(url)} in the --libraries folder to fetch it again`);
  };

  /** Gives why it failed, if it did. */
  const keep = async (url: string): Promise<string | undefined> => {
    if (!isCdnAddress(url)) return 'its host is not on the list';
    const { download } = await import('./download.ts');
    const answer = await download(url, source).catch((error: unknown) => reasonOf(error));
    if (typeof answer === 'string') return `the CDN ${answer}; run it again later`;
    const { library, body } = answer;
    try {
      if (body) await put(join(path, FILES, sha256(body)), body, rename);
      // Unlike a rename, a link never replaces. So where two processes get different answers, both serve the first.
      await put(join(path, entryOf(url)), `${JSON.stringify(library)}\n`, link);
    } catch (error) {
      if ((error as NodeJS.ErrnoException).code !== 'EEXIST')
        return `the --libraries folder cannot be written: ${reasonOf(error)}`;
    }
    return undefined;
  };

  const asked = new Map<string, Promise<string | undefined>>();
  return {
    path,
    read,
    async fetch(url) {
      if (!asked.has(url)) asked.set(url, keep(url));
      const failure = await asked.get(url);
      return read(url) ?? refused(url, failure ?? 'its copy was deleted; run it again');
    },
  };
}

function mirrorInUse(): string | undefined {
  const mirror = process.env.BENCH_CDN_MIRROR || undefined;
  if (mirror && !(/^https?:\/\/[^@?#]+$/.test(mirror) && URL.canParse(mirror)))
    throw new InputError('BENCH_CDN_MIRROR must be an http or https address, with no password or query');
  return mirror;
}

function keptIn(entry: string, folder: string): Kept | undefined {
  try {
    const library: unknown = JSON.parse(readFileSync(entry, 'utf8'));
    if (!validate(library)) return undefined;
    const body = library.sha256 && library.type ? readLibraryFile(folder, library.sha256) : undefined;
    return body || library.redirect || library.missing ? { library, body } : undefined;
  } catch {
    return undefined;
  }
}

/** Nobody sees half a file. */
async function put(file: string, content: Buffer | string, publish: typeof rename): Promise<void> {
  const draft = `${file}.${randomUUID()}.tmp`;
  await mkdir(dirname(file), { recursive: true });
  try {
    await writeFile(draft, content, { flush: true });
    await publish(draft, file);
  } finally {
    await rm(draft, { force: true });
  }
}
