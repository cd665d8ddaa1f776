// Writes the names of what Chromium offers a page, by which the embedded engines know what they lack.
//   npx tsx packages/engines/scripts/list-browser-api.ts
import { writeFileSync } from 'node:fs';
import { findBrowser } from '../src/chromium/find.ts';
import { launch } from '../src/chromium/launch.ts';
import { ORIGIN } from '../src/site.ts';

const OWNERS = `window navigator performance screen console crypto URL CSS Intl Object Array Promise Math JSON RegExp
  Map Error Document.prototype ShadowRoot.prototype Node.prototype Element.prototype HTMLElement.prototype
  SVGElement.prototype SVGGraphicsElement.prototype SVGGeometryElement.prototype SVGSVGElement.prototype
  SVGTextContentElement.prototype HTMLButtonElement.prototype HTMLInputElement.prototype HTMLSelectElement.prototype
  HTMLCanvasElement.prototype HTMLDialogElement.prototype HTMLImageElement.prototype HTMLMediaElement.prototype
  MouseEvent.prototype PointerEvent.prototype Range.prototype Blob.prototype Array.prototype String.prototype
  Map.prototype Set.prototype`.split(/\s+/);

// As text, because tsx would add helpers of its own to a function. A method's name ends in "(".
const LIST = `(owners) => Object.fromEntries(owners.map((path) => {
  const owner = eval(path);
  const isInstance = /^(navigator|performance|screen|crypto)$/.test(path);
  const members = Object.entries(Object.getOwnPropertyDescriptors(isInstance ? Object.getPrototypeOf(owner) : owner));
  const names = members.filter(([name]) => /^[a-z]/i.test(name)).map(([name, { value }]) => name + (typeof value === 'function' ? '(' : ''));
  return [path, names.sort().join(' ')];
}))`;

const browser = await launch(findBrowser() ?? '');
const page = await browser.newPage();
await page.route('**', (route) => route.fulfill({ contentType: 'text/html', body: '' }));
await page.goto(ORIGIN);
const api = await page.evaluate(`(${LIST})(${JSON.stringify(OWNERS)})`);
await browser.close();
writeFileSync(new URL('../src/embedded/shims/browser-api.json', import.meta.url), `${JSON.stringify(api, null, 2)}\n`);
