import type { BenchRecord } from './generated/record.ts';
import { sha256 } from './identity.ts';

/** How much of a page's hash a card or a message gives. */
export const PAGE_HASH_SHOWN = 8;

/** The page that was played, as one file. */
export function pageOf({ play, attempt }: BenchRecord): string | undefined {
  return play?.page ?? attempt?.html;
}

/** People keep these in their overrides, so what goes into one is part of the format. */
export function pageHashOf(record: BenchRecord): string | undefined {
  const page = pageOf(record);
  return page === undefined ? undefined : sha256(page);
}
