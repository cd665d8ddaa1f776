import { parentOf } from '@benchpipe/page/sight/changes';
import { brightnessOf, type Colour, hexOf, over, WHITE } from '@benchpipe/page/sight/colours';
import { cssOf, fillOf } from '@benchpipe/page/sight/css';
import { setup } from '@benchpipe/page/world/link';
import type { Deal } from '../notes.ts';

const DARK_CANVAS: Colour = { mode: 'rgb', r: 0.07, g: 0.07, b: 0.07, alpha: 1 };
const EDGE_POINTS = [
  [0.02, 0.3],
  [0.98, 0.3],
  [0.02, 0.7],
  [0.98, 0.7],
  [0.5, 0.98],
] as const;

/** The colour of the page behind the game, where it can be told. */
export function backdropOf(card?: Element): Deal['backdrop'] {
  const page = [document.documentElement, document.body].flatMap((element) => (element ? [cssOf(element)] : []));
  if (page.some((css) => /url\(|var\(/.test(css('background-image') + css('background-color')))) return undefined;
  const scheme = `${page[0]?.('color-scheme')} ${document.querySelector('meta[name=color-scheme]')?.getAttribute('content')}`;
  const blank = /dark/.test(scheme) && !/light/.test(scheme) ? DARK_CANVAS : WHITE;
  // The body's background fills the window unless the root has one.
  const canvas = over(page.map(fillOf).find(({ alpha }) => alpha > 0) ?? blank, blank);
  const painted = (elements: Element[]): Colour =>
    elements.reduceRight((under, element) => over(fillOf(cssOf(element)), under), canvas);

  const colours = setup.layout
    ? EDGE_POINTS.map(([x, y]) => painted(document.elementsFromPoint(x * innerWidth, y * innerHeight)))
    : [canvas];
  const colour = colours.sort((a, b) => brightnessOf(a) - brightnessOf(b))[colours.length >> 1] ?? canvas;
  // Without layout, nothing says whether a wrapper of another shade fills the window.
  if (!setup.layout && Math.abs(brightnessOf(painted(ancestorsOf(card))) - brightnessOf(colour)) > 0.3)
    return undefined;
  return { colour: hexOf(colour), brightness: brightnessOf(colour) };
}

function ancestorsOf(node?: Node): Element[] {
  const parent = node && parentOf(node);
  if (!parent) return [];
  return parent.nodeType === 1 ? [parent as Element, ...ancestorsOf(parent)] : ancestorsOf(parent);
}
