import { now } from '../world/clock.ts';
import { setup } from '../world/link.ts';
import { drawings } from './canvas.ts';
import { repaintedCanvases } from './canvas-view.ts';
import { changeCount, pathOf, takeChanged, touch } from './changes.ts';
import { doubtfulControls, isPageListening } from './controls.ts';
import { learnHoverRules } from './hover.ts';
import { NOTHING, type Part } from './parts.ts';
import { readPage } from './read.ts';
import { forgetAll, noteChange, seenOf } from './seen.ts';
import { topStyle } from './styles.ts';
import type { Control, View } from './view.ts';

/** Only a browser tells us of a handler that is assigned, as in `button.onclick = ...`. Elsewhere all is read again this often. */
const REREAD_MS = 10_000;

let rereadAt = 0;
let last: { part: Part; isListening: boolean; view: View; atMs: number; changes: number } | undefined;

/** What is on show now. It is a new view, if with the same things in it, whenever the page has done anything to itself. */
export function look(): View {
  if (last && last.atMs === now() && last.changes === changeCount() && drawings.size === 0) return last.view;
  learnHoverRules();
  const top = topStyle();
  if (now() >= rereadAt && !setup.layout) {
    forgetAll();
    rereadAt = now() + REREAD_MS;
  }
  for (const canvas of repaintedCanvases()) touch(canvas);
  let hasStirred = false;
  takeChanged((node, change) => {
    hasStirred ||= node.isConnected && node !== document;
    noteChange(node, change);
  });

  const part = document.documentElement ? readPage(document.documentElement, top) : NOTHING;
  const isListening = isPageListening();
  const kept = part === last?.part && isListening === last.isListening ? last.view : undefined;
  const view = !kept ? viewOf(part, isListening) : hasStirred ? { ...kept } : kept;
  last = { part, isListening, view, atMs: now(), changes: changeCount() };
  return view;
}

/** Changes when something that may cover a control has come, gone or moved, as of the last look. */
export function coverage(): number {
  return last?.part.floating ?? 0;
}

/** Any element as something to aim at, if the last look found it on show. */
export function shownControl(element: Element): Control | undefined {
  return pathOf(element).every((at) => seenOf(at)?.part.self) ? seenOf(element)?.part.self?.() : undefined;
}

function viewOf(part: Part, isListening: boolean): View {
  return {
    text: part.text,
    controls: isListening ? [...part.controls, ...doubtfulControls(part)] : part.controls,
    readings: [...part.readings, ...part.unnamed.map(({ reading }) => reading)],
  };
}
