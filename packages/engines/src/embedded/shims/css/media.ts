import { VIEWPORT } from '@benchpipe/page';
import { compileQuery, matches } from 'media-query-fns';

const { width, height } = VIEWPORT;
const SCREEN = {
  widthPx: width,
  heightPx: height,
  deviceWidthPx: width,
  deviceHeightPx: height,
  dppx: 1,
  prefersColorScheme: 'light',
} as const;

const known = new Map<string, boolean>([['', true]]);

export function matchesMedia(query: string): boolean {
  if (!known.has(query)) {
    try {
      known.set(query, matches(compileQuery(query), SCREEN));
    } catch {
      known.set(query, false); // So does a browser treat a query that it cannot parse.
    }
  }
  return known.get(query) === true;
}
