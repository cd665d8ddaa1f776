import { takeAnimations } from '../world/animations.ts';
import { setup } from '../world/link.ts';
import { changeCount } from './changes.ts';
import { CLEAR, type Colour, colourOf, over } from './colours.ts';
import type { Css } from './pose.ts';

export type Pseudo = '::before' | '::after';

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

function read(element: Element, pseudo?: Pseudo): Css {
  if (pseudo && !setup.layout) return () => '';
  const style = getComputedStyle(element, pseudo);
  const values: Record<string, string> = {};
  return (property) => (values[property] ??= style.getPropertyValue(property));
}
