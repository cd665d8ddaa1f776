// The games' libraries, each in the report once.
import { deflateSync } from 'node:zlib';
import { noticeOnce } from '@benchpipe/io';
import { readLibraryFile } from '@benchpipe/libraries/files';
import { type Markup, markup } from '../formats/markup.ts';
import type { Detail } from '../model/run.ts';

/** By hash. A file may be in the `given` folder or in that of any record, and is taken only if its hash is right. */
export function libraryFiles(games: Detail[], given?: string): Map<string, Buffer> {
  const folders = [...new Set([given, ...games.map(({ libraries }) => libraries?.folder)])];
  const files = new Map<string, Buffer>();
  for (const { url, sha256 } of games.flatMap(({ libraries }) => libraries?.files ?? [])) {
    if (!sha256 || files.has(sha256)) continue;
    const [body] = folders.flatMap((folder) => (folder && readLibraryFile(folder, sha256)) || []);
    if (body) files.set(sha256, body);
    else noticeOnce(`${url} is absent or damaged, so the report's games lack it; name its folder with --libraries DIR`);
  }
  return files;
}

export function libraryElements(files: Map<string, Buffer>): Markup[] {
  return [...files].map(
    ([hash, body]) =>
      markup`<script type="text/plain" id="stage-library-${hash}">${deflateSync(body).toString('base64')}</script>`,
  );
}
