import type { Library } from '@benchpipe/records';
import pLimit from 'p-limit';
import { type ImportMap, importMapOf, replaceAddresses } from './addresses.ts';
import type { Kept, LibraryFolder } from './folder.ts';
import { FONT_HOSTS, isCdnAddress } from './hosts.ts';
import { LIMITS, MB } from './limits.ts';

export type LibraryKind = 'script' | 'style' | 'font';

export interface Answer extends Kept {
  kind: LibraryKind;
}

const LONGEST_REFUSED_URL = 200;
const MOST_REFUSED_LISTED = 20;

/**
 * What one page asks for from other hosts, over all its plays. Only an address that is written out in the page, or in a
 * file that it has loaded, is fetched. So a page cannot put what it has read into an address and have that sent.
 */
export class PageLibraries {
  /** False once the page has to make do with what the folder holds. */
  mayFetch = true;
  /** How long the CDNs have kept it waiting. */
  waitedMs = 0;
  readonly #folder?: LibraryFolder;
  readonly #importMap: ImportMap;
  readonly #written = new Set<string>();
  readonly #asked = new Map<string, Promise<Answer>>();
  readonly #answers = new Map<string, Answer>();
  readonly #inTurn = pLimit(LIMITS.atOnce);
  #bytes = 0;

  constructor(html: string, url: string, folder?: LibraryFolder) {
    this.#folder = folder;
    this.#importMap = importMapOf(html);
    this.noteAddresses(html, url);
  }

  /** For a script or style sheet that the page has been given. */
  noteAddresses(text: string, base: string): void {
    if (this.#folder) replaceAddresses(text, base, this.#importMap, ({ url }) => void this.#written.add(url));
  }

  /** The same address gets the same answer in every play. */
  request(url: string, kind: LibraryKind): Promise<Answer> {
    const known = this.#asked.get(url);
    if (known) return known;
    if (this.#asked.size >= LIMITS.files)
      return Promise.resolve(this.refuse(url, kind, `a page gets ${LIMITS.files} files at most`));
    const asked = this.#answer(url, kind);
    this.#asked.set(url, asked);
    return asked;
  }

  refuse(url: string, kind: LibraryKind, why: string): Answer {
    const answer = { library: { url: url.slice(0, LONGEST_REFUSED_URL), refused: why }, kind: effectOf(url, kind) };
    if (this.#answers.size < 2 * LIMITS.files) this.#answers.set(url, answer);
    return answer;
  }

  /** By address, since requests race each other and evidence must not. */
  answers(): Answer[] {
    return [...this.#answers.keys()].sort().flatMap((url) => this.#answers.get(url) ?? []);
  }

  /** For the record. */
  listed(): Library[] {
    let refusals = 0;
    return this.answers().flatMap(({ library }) =>
      library.refused && ++refusals > MOST_REFUSED_LISTED ? [] : library,
    );
  }

  async downloadsDone(): Promise<void> {
    await Promise.all(this.#asked.values());
  }

  async #answer(url: string, kind: LibraryKind): Promise<Answer> {
    const kept = await this.#find(url);
    if (typeof kept === 'string') return this.refuse(url, kind, kept);
    const { library, body } = kept;
    if (library.redirect && this.#leadsTo(library.redirect, url))
      return this.refuse(url, kind, 'the CDN redirected it in a circle');
    if (library.redirect) this.#written.add(library.redirect);
    if (body && !library.type?.includes('font')) this.noteAddresses(body.toString(), url);
    const answer = { ...kept, kind: effectOf(url, kind) };
    this.#answers.set(url, answer);
    return answer;
  }

  /** A string says why not. */
  async #find(url: string): Promise<Kept | string> {
    const folder = this.#folder;
    if (!isCdnAddress(url))
      return '--libraries does not fetch from there; use https://cdn.jsdelivr.net, or a copy beside the page';
    if (!folder) return 'add --libraries DIR';
    const kept = await this.#inTurn(async () => {
      const found = this.#isFull() ? undefined : (folder.read(url) ?? (await this.#fetch(url, folder)));
      if (typeof found === 'object') this.#bytes += found.body?.length ?? 0;
      return this.#isFull() ? undefined : found;
    });
    return kept ?? `a page gets ${LIMITS.pageMb} MB at most`;
  }

  async #fetch(url: string, folder: LibraryFolder): Promise<Kept | string> {
    if (!this.#written.has(url)) return 'an address that the page puts together as it runs is never fetched';
    if (!this.mayFetch || this.waitedMs > LIMITS.pageSeconds * 1000) return 'the CDN was too slow; run it again';
    const began = performance.now();
    return folder.fetch(url).finally(() => (this.waitedMs += performance.now() - began));
  }

  #isFull(): boolean {
    return this.#bytes > LIMITS.pageMb * MB;
  }

  #leadsTo(from: string, to: string): boolean {
    const next = this.#answers.get(from)?.library.redirect;
    return from === to || (next !== undefined && this.#leadsTo(next, to));
  }
}

/** Google's style sheets hold nothing but fonts, and nor do those of an icon set. */
function effectOf(url: string, kind: LibraryKind): LibraryKind {
  const { host, pathname } = new URL(url);
  return FONT_HOSTS.includes(host) || (kind === 'style' && /font|icon/i.test(host + pathname)) ? 'font' : kind;
}
