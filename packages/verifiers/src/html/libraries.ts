import { isCdnAddress, type LibraryFolder } from '@benchpipe/libraries';
import { type BenchRecord, canonicalJson } from '@benchpipe/records';

/** Whether the folder would answer each of the record's libraries as it was answered then. A refusal may be mended by now. */
export function hasSameLibraries({ libraries }: BenchRecord, folder?: LibraryFolder): boolean {
  if (!libraries) return true;
  if (!folder || !libraries.folder) return !folder && !libraries.folder;
  return libraries.files.every((library) =>
    library.refused
      ? !isCdnAddress(library.url)
      : canonicalJson(folder.read(library.url)?.library ?? null) === canonicalJson(library),
  );
}
