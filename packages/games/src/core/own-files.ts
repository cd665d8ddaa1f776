import type { Sightings, Site } from '@benchpipe/engines';

/**
 * A page that fetches a file of its own folder has not left the folder, and would get it from a real server.
 * The player serves nothing to `fetch`, so such a request is the player's blindness.
 */
export async function withoutOwnFiles(seen: Sightings, site: Site): Promise<Sightings> {
  if (site.fromDisk) return seen;
  const isOwn = async (url: string): Promise<boolean> =>
    !/^(?:[a-z][\w+.-]*:|\/|\.\.)/i.test(url) &&
    (await site.read(`/${url.replace(/^\.\/|[?#].*/g, '')}`)) !== undefined;
  const own = await Promise.all(seen.requests.map(isOwn));
  const [fetched] = seen.requests.filter((_, at) => own[at]).toSorted();
  if (fetched === undefined) return seen;
  return {
    ...seen,
    requests: seen.requests.filter((_, at) => !own[at]),
    blind: [...seen.blind, `reads ${fetched} with a script, which the player does not serve`],
  };
}
