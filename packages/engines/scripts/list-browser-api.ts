// Writes the names of what Chromium offers a page, by which the embedded engines know what they lack.
//   npx tsx packages/engines/scripts/list-browser-api.ts
import { writeFileSync } from 'node:fs';
import { findBrowser } from '../src/chromium/find.ts';
import { launch } from '../src/chromium/launch.ts';
import { ORIGIN } from '../src/site.ts';

const OBJECTS =
  'window navigator performance screen history console crypto URL CSS Intl Object Array Promise Math JSON RegExp Map Error';
const ELEMENTS = `Anchor Button Canvas Details Dialog Form Image Input Label Media Meter Option Output Progress Select Slot Table
  TableCell TableRow TableSection Template TextArea`;
const CLASSES = `Node Element HTMLElement Document DocumentFragment ShadowRoot SVGElement SVGGraphicsElement SVGGeometryElement
  SVGSVGElement SVGTextContentElement UIEvent MouseEvent PointerEvent KeyboardEvent DOMTokenList Range Blob Array String Map Set`;
const OWNERS = [
  ...OBJECTS.split(' '),
  ...CLASSES.split(/\s+/).map((name) => `${name}.prototype`),
  ...ELEMENTS.split(/\s+/).map((name) => `HTML${name}Element.prototype`),
];

// As text, because tsx would add helpers of its own to a function. A method's name ends in "(".
const LIST = `(owners) => Object.fromEntries(owners.map((path) => {
  const owner = eval(path);
  const isInstance = /^(navigator|performance|screen|history|crypto)$/.test(path);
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
