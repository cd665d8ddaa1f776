import { readFileSync } from 'node:fs';
import { distPath } from '@benchpipe/io';
import { sha256 } from '@benchpipe/records';
import { Markup, markup } from '../formats/markup.ts';
import type { Section } from '../model/report.ts';
import type { Run } from '../model/run.ts';

/** The button, with the page as inert data after it. The key names the game's saved progress. */
export function playButton({ id, detail }: Run, caption: string): Markup | undefined {
  if (!detail?.page) return undefined;
  const key = sha256(`${id} ${caption} ${detail.page}`).slice(0, 16);
  return markup`<button type="button" class="play" data-game="${key}" data-caption="${caption}">Play it</button><script type="application/json">${asData(detail.page)}</script>`;
}

/** The one dialog that every game opens in. IndexedDB's stand-in is large, so it comes along only when a game names it. */
export function playDialog(sections: Section[]): Markup | undefined {
  const pages = sections.flatMap(({ rows }) =>
    rows.flatMap(({ runs }) => runs.flatMap(({ detail }) => detail?.page || [])),
  );
  if (pages.length === 0) return undefined;
  const bundle = pages.some((page) => /indexeddb/i.test(page)) ? 'frame-databases.page.js' : 'frame.page.js';
  return markup`<dialog id="stage" aria-labelledby="stage-title"><header><div><b id="stage-title"></b><small>No network. Progress is kept until you close this tab.</small></div>
<button type="button" id="stage-reset">Start over</button><button type="button" id="stage-close">Close</button></header></dialog>
<script type="application/json" id="frame-script">${asData(readFileSync(distPath(bundle), 'utf8'))}</script>`;
}

/** With no `<` left, nothing in it can end the element. */
function asData(text: string): Markup {
  return new Markup(JSON.stringify(text).replaceAll('<', '\\u003c'));
}
