import { setup } from '../world/link.ts';
import { cssOf, type Pseudo } from './css.ts';
import { hash } from './parts.ts';
import type { Css } from './pose.ts';

/** A name for the picture that a box shows, the same wherever that picture is shown. Empty where it shows none. */
export function pictureOf(element: Element, css: Css, pseudo?: Pseudo): string {
  const source = (pseudo ? /url\(.*\)/.exec(css('content'))?.[0] : ownPicture(element, css)) ?? '';
  const backdrop = /url\(.*/.exec(css('background-image'))?.[0];
  // The position picks one picture out of a sheet.
  const all = backdrop ? `${source}${backdrop}${css('background-position')}` : source;
  return all && `[picture ${(hash(all, 0) >>> 0).toString(36)}]`;
}

function ownPicture(element: Element, css: Css): string | undefined {
  const tag = element.localName;
  if (tag === 'img') return element.getAttribute('src') ?? undefined;
  if (tag === 'svg') return element.innerHTML.replace(/ id="[^"]*"|url\(#[^)]*\)/g, '');
  if (tag === 'canvas' && setup.layout && (element as HTMLCanvasElement).width <= 300)
    return (element as HTMLCanvasElement).toDataURL();
  // An icon from a font that could not be fetched.
  const isIcon = tag === 'i' && !element.hasChildNodes() && Number.parseFloat(css('font-size')) !== 0;
  return isIcon && !cssOf(element, '::before')('content').includes('"') ? element.className : undefined;
}
