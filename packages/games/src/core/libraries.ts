// What a page's libraries, served or not, mean for its checks.
import { type Sightings, type Site, urlOf } from '@benchpipe/engines';
import { type LibraryFolder, PageLibraries } from '@benchpipe/libraries';

/** A shorter wait for the CDNs is far from any deadline, and game time stands still through it. */
const HARMLESS_WAIT_MS = 500;
const MOST_FETCHING_ROUNDS = 2;

/** The site of a page that is allowed libraries. Without a folder each is refused, which is not the page's fault. */
export function withLibraries(site: Site, folder?: LibraryFolder): Site {
  const libraries = new PageLibraries(site.html, urlOf(site), folder);
  return {
    ...site,
    libraries,
    async read(path) {
      const resource = await site.read(path);
      if (resource?.type.startsWith('text/')) libraries.noteAddresses(resource.body.toString(), urlOf({ entry: path }));
      return resource;
    },
  };
}

/** A slow CDN uses up the page's time, so what was played while waiting for one is played again from the folder. */
export async function playedWithoutWaits<T>({ libraries }: Site, play: () => Promise<T>): Promise<T> {
  if (!libraries) return play();
  for (let round = 1; ; round++) {
    const { waitedMs } = libraries;
    libraries.mayFetch = round <= MOST_FETCHING_ROUNDS;
    const played = await play();
    await libraries.downloadsDone();
    if (libraries.waitedMs - waitedMs < HARMLESS_WAIT_MS) return played;
  }
}

/** A refused script may have caused any failure, and a style sheet any but an error. A font causes none. */
export function withLibrariesSeen(seen: Sightings, { libraries }: Site): Sightings {
  const answers = libraries?.answers() ?? [];
  if (answers.length === 0) return seen;
  const [script, style] = (['script', 'style'] as const).map((wanted) => {
    const library = answers.find(({ library, kind }) => library.refused && kind === wanted)?.library;
    return library && `was not given ${library.url}: ${library.refused}`;
  });
  const missing = answers.flatMap(({ library }) => (library.missing ? `${library.url} (not found on the CDN)` : []));
  const lacks = script ?? style;
  return {
    ...seen,
    requests: [...seen.requests, ...missing],
    blind: lacks ? [lacks, ...seen.blind] : seen.blind,
    errors: seen.errors.map((error) =>
      // No library mends code that does not parse.
      script && !(error.kind === 'error' && error.message.startsWith('SyntaxError'))
        ? { ...error, doubt: script }
        : error,
    ),
    libraries: { script, style },
  };
}
