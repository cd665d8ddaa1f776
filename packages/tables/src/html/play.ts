// What the page holds for Play it and Watch it.
import { readFileSync } from 'node:fs';
import { deflateSync } from 'node:zlib';
import { distPath } from '@benchpipe/io';
import { type Check, type Play, sha256 } from '@benchpipe/records';
import { type Game, NAMES_DATABASES } from '../browser/messages.ts';
import { Markup, markup } from '../formats/markup.ts';
import { roundsOf } from '../model/repairs.ts';
import type { Report } from '../model/report.ts';
import type { Detail, Run } from '../model/run.ts';
import { libraryElements, libraryFiles } from './libraries.ts';

const SPEEDS = [0.25, 1, 4, 16, 64];

/** The buttons, with the game as inert data after them. The key names the game's saved progress. */
export function gameButtons({ id, detail }: Run, caption: string): Markup | undefined {
  if (!detail?.page) return undefined;
  const key = sha256(`${id} ${caption} ${detail.page}`).slice(0, 16);
  const game: Game = {
    page: detail.page,
    seed: detail.seed ?? 1,
    libraries: detail.libraries?.files ?? [],
    plays: detail.plays?.map((play) => ({ ...play, steps: isWatchable(play) ? play.steps : [] })) ?? [],
    checks: detail.checks.map(({ id, status, overruled, evidence, at }) => ({
      id,
      status: overruled?.was ?? status,
      evidence,
      at,
    })),
  };
  const watch =
    isWatchable(detail.plays?.[0]) && markup`<button type="button" class="watch" data-play="0">Watch it</button>`;
  return markup`<div class="buttons">${watch}<button type="button" class="play">Play it</button></div><script type="text/plain" class="game" data-key="${key}" data-caption="${caption}">${deflateSync(JSON.stringify(game)).toString('base64')}</script>`;
}

/** A link from a check to the moment that decided it. */
export function momentLink({ id, at }: Pick<Check, 'id' | 'at'>, detail?: Detail): Markup | undefined {
  const play = at && detail?.page ? detail.plays?.[at.play] : undefined;
  const step = at && isWatchable(play) && play?.steps[at.step];
  if (!step) return undefined;
  return markup` <button type="button" class="watch moment" data-play="${at.play}" data-step="${at.step}" title="Watch the moment that decided ${id}">▶ ${Math.round(step.ms / 1000)} s</button>`;
}

/** The one dialog that every game opens in, and those of the frames' scripts that some game needs. */
export function playDialog({ sections, libraries: folder }: Report): Markup | undefined {
  const games = sections.flatMap(({ rows }) =>
    rows.flatMap(({ runs }) => runs.flatMap(roundsOf).flatMap(({ detail }) => (detail?.page ? detail : []))),
  );
  if (games.length === 0) return undefined;
  const files = libraryFiles(games, folder);
  const code = [...games.map(({ page = '' }) => page), ...files.values()];
  const speeds = SPEEDS.map((speed) => markup`<option value="${speed}">${speed}×</option>`);
  return markup`<dialog id="stage" aria-labelledby="stage-title"><header><div><b id="stage-title"></b><small>No network. Progress is kept until you close this tab.</small></div>
<button type="button" id="stage-reset">Start over</button><button type="button" id="stage-reload">Reload</button><button type="button" id="stage-close">Close</button></header>
<div class="room"><div class="game-side"><div id="stage-screen"><div id="stage-glass"><div id="stage-pointer" hidden><span id="stage-ripple"></span><svg viewBox="-1 -1 14 20"><path d="M0 0v15l4-3.5 2.7 6 2.3-1-2.6-5.9h5z"/></svg></div></div><kbd id="stage-key"></kbd></div>
<div id="stage-errors" role="log" aria-label="The game's errors"></div></div>
<aside id="stage-watch" hidden><div class="controls"><button type="button" id="stage-pause">Pause</button><button type="button" id="stage-next">Step</button><select id="stage-speed" aria-label="Speed">${speeds}</select><button type="button" id="stage-take">Take over</button><select id="stage-plays" aria-label="Play"></select><span id="stage-clock"></span></div>
<p id="stage-status" role="status"></p><ol id="stage-steps" aria-label="Steps"></ol></aside></div></dialog>
${frameScript('frame', 'frame.page.js')}
${libraryElements(files)}
${code.some((text) => NAMES_DATABASES.test(text.toString())) && frameScript('databases', 'frame-databases.page.js')}
${games.some(({ plays }) => plays?.some(isWatchable)) && frameScript('replay', 'replay.page.js')}`;
}

/** The report has the page as it is served, so it cannot show what happened to it on disk. */
function isWatchable(play?: Play): boolean {
  return play !== undefined && !play.fromDisk && play.steps.length > 0;
}

/** With no `<` left, nothing in it can end the element. */
function frameScript(name: string, bundle: string): Markup {
  const json = JSON.stringify(readFileSync(distPath(bundle), 'utf8')).replaceAll('<', '\\u003c');
  return markup`<script type="application/json" id="stage-${name}-script">${new Markup(json)}</script>`;
}
