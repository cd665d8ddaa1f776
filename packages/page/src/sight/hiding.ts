// The ways in which a style keeps a box or a text from being seen.
import { setup } from '../world/link.ts';
import { areAlike, type Colour, colourOf } from './colours.ts';
import type { Css } from './pose.ts';

const WIPED_OUT = /(?:brightness|opacity|circle)\(0(?:px|%)?[ )]|blur\((?:[5-9]|\d\d)|inset\((?:50%\)|[^)]*100%)/;
const FAINTEST = 0.05;

export function isHidden(css: Css): boolean {
  return (
    css('display') === 'none' ||
    Number.parseFloat(css('opacity')) < FAINTEST ||
    WIPED_OUT.test(css('filter') + css('clip-path')) ||
    (/hidden|clip/.test(css('overflow')) &&
      ['width', 'height', 'max-height'].some((side) => /^[01](?:px)?$/.test(css(side))))
  );
}

export function isOutOfSight(element: Element, css: Css, clip?: DOMRect): boolean {
  if (!setup.layout || css('display') === 'contents') return false;
  const { left, top, right, bottom, width } = element.getBoundingClientRect();
  if (width === 0) return false;
  if (css('position') === 'fixed') return right <= 0 || bottom <= 0 || left >= innerWidth || top >= innerHeight;
  if (right + scrollX < -innerWidth) return true;
  return (
    clip !== undefined &&
    (right <= clip.left + 1 || bottom <= clip.top + 1 || left >= clip.right - 1 || top >= clip.bottom - 1)
  );
}

/** The box that an element cuts its children to, where the engine knows it. */
export function clipOf(element: Element, css: Css): DOMRect | undefined {
  const isPage = element === document.body || element === document.documentElement;
  return setup.layout && !isPage && /hidden|clip/.test(css('overflow')) ? element.getBoundingClientRect() : undefined;
}

export function isLegible(text: string, css: Css, ground: Colour): boolean {
  if (Number.parseFloat(css('font-size')) === 0 || Math.abs(Number.parseFloat(css('text-indent'))) >= 100) return false;
  const ink = colourOf(css('color'));
  if (!ink || css('background-clip') === 'text' || /\d/.test(css('text-shadow'))) return true;
  // An emoji keeps its own colours, and takes only the ink's transparency.
  return (
    ink.alpha >= FAINTEST && (ground.alpha < 1 || !areAlike(ink, ground) || /\p{Emoji_Presentation}|\ufe0f/u.test(text))
  );
}
