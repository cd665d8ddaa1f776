import { takeAnimations } from '../world/animations.ts';
import { setup } from '../world/link.ts';
import { changeCount } from './changes.ts';
import { CLEAR, type Colour, colourOf, over } from './colours.ts';
import type { Css } from './pose.ts';

export type Pseudo = '::before' | '::after';

const PREFIXED = /^(?:backface-visibility|background-clip|transform-style)$/;

let readAt = -1;
let known = new Map<string, Map<Element, Css>>();

/** An element's computed style. Each property is read once for as long as the page does not change. */
export function cssOf(element: Element, pseudo?: Pseudo): Css {
  takeAnimations();
  if (readAt !== changeCount() || setup.realTime) known = new Map();
  readAt = changeCount();
  const styles = known.get(pseudo ?? '') ?? new Map<Element, Css>();
  known.set(pseudo ?? '', styles);
  const css = styles.get(element) ?? read(element, pseudo);
  styles.set(element, css);
  return css;
}

/** The background as one colour, gradients included. */
export function fillOf(css: Css): Colour {
  return over(colourOf(css('background-image')) ?? CLEAR, colourOf(css('background-color')) ?? CLEAR);
}

/** The text in a value of `content`. */
export function contentText(content: string): string {
  const strings = content.replace(/url\(.*\)/, '').matchAll(/"((?:[^"\\]|\\.)*)"/g);
  return [...strings].map(([, text]) => text).join('');
}

function read(element: Element, pseudo?: Pseudo): Css {
  const style = getComputedStyle(element, pseudo);
  const values: Record<string, string> = {};
  // The embedded engines keep a prefixed property under the name that it was written with.
  return (property) =>
    (values[property] ??=
      style.getPropertyValue(property) ||
      (PREFIXED.test(property) ? style.getPropertyValue(`-webkit-${property}`) : ''));
}
