// What an element paints. Elements that no selector can tell apart share one reading, since a board has hundreds.
import { areAlike, CLEAR, type Colour, colourOf, hexOf, over, WHITE } from './colours.ts';

export interface Paint {
  colour: string;
  picture: string;
  /** 0 where it paints nothing that can be told from what is behind it. */
  alpha: number;
  /** Its own and its ancestors' together. 0 where it is not displayed. */
  opacity: number;
  isHidden: boolean;
  isTurned: boolean;
  /** The colour behind its children, where that is one colour. */
  ground: Colour;
  inside: Map<string, Paint>;
}

const PLACING =
  /(?:^|;)\s*(?:left|top|right|bottom|width|height|transform|translate|grid-[\w-]+|margin[\w-]*)\s*:[^;]*/g;
const TELLING = /^(?:class|hidden|open|fill|stroke|opacity|visibility|display|src|href|data-(?![xy]$|row|col|index))/;
const SVG_SHAPES = /^(?:rect|circle|ellipse|polygon|polyline|path|line|use|image)$/;
const MOST_KEPT = 2000;
const THICKEST_OUTLINE_PX = 4;
const OUTLINE_ALPHA = 0.3;

const top = new Map<string, Paint>();

export function paintOf(element: Element, above?: Paint): Paint {
  // An id that counts up names one of many alike.
  let key = `${element.localName}#${element.id.replace(/\d/g, '')}`;
  for (const name of element.getAttributeNames()) {
    if (name === 'style')
      key += element.getAttribute(name)?.replace(PLACING, (all) => (all.includes('rotate') ? 'turned' : ''));
    else if (TELLING.test(name)) key += ` ${name}=${element.getAttribute(name)?.slice(-60)}`;
  }
  const known = above?.inside ?? top;
  if (known.size > MOST_KEPT) known.clear();
  const paint = known.get(key) ?? read(element, above);
  known.set(key, paint);
  return paint;
}

function read(element: Element, above?: Paint): Paint {
  const style = getComputedStyle(element);
  const behind =
    above?.ground ?? over(colourOf(getComputedStyle(document.documentElement).backgroundColor) ?? CLEAR, WHITE);
  const isShape = SVG_SHAPES.test(element.localName);
  const image = style.backgroundImage;
  const fill = isShape ? shapeFill(style) : over(colourOf(image) ?? CLEAR, colourOf(style.backgroundColor) ?? CLEAR);
  const edge = isShape ? undefined : edgeOf(element, style);
  const isPicture = /^(?:img|use|image)$/.test(element.localName) || image.includes('url(');
  const shows = fill.alpha > 0 && (behind.alpha < 1 || !areAlike(over(fill, behind), behind));
  const ink = shows ? fill : edge;
  return {
    colour: ink ? hexOf(ink) : '',
    picture: isPicture ? (element.getAttribute('src') ?? element.getAttribute('href') ?? image).slice(-40) : '',
    alpha: isPicture ? 1 : (ink?.alpha ?? 0),
    opacity: style.display === 'none' ? 0 : Number(style.opacity) * (above?.opacity ?? 1),
    isHidden: style.visibility !== 'visible',
    isTurned: style.transform !== 'none',
    ground: image === 'none' && !isShape ? over(fill, behind) : CLEAR,
    inside: new Map(),
  };
}

function shapeFill({ fill, stroke, fillOpacity }: CSSStyleDeclaration): Colour {
  const colour = fill.startsWith('url') ? WHITE : (colourOf(fill) ?? colourOf(stroke) ?? CLEAR);
  return { ...colour, alpha: colour.alpha * Number(fillOpacity) };
}

/** What shows of a box with no fill: a border, which may be a whole triangle, a shadow, or its ::before or ::after. */
function edgeOf(element: Element, style: CSSStyleDeclaration): Colour | undefined {
  const borders = ['bottom', 'top', 'left'].map((side) => ({
    width: Number.parseFloat(style.getPropertyValue(`border-${side}-width`)),
    colour: colourOf(style.getPropertyValue(`border-${side}-color`)) ?? CLEAR,
  }));
  const border = borders.find(({ width, colour }) => width > 0 && colour.alpha > 0);
  const pseudo = ['::before', '::after']
    .map((which) => getComputedStyle(element, which))
    .find(({ content }) => content !== 'none');
  if (pseudo) return { ...(colourOf(pseudo.backgroundColor) ?? WHITE), alpha: 1 };
  if (border) return { ...border.colour, alpha: border.width > THICKEST_OUTLINE_PX ? 1 : OUTLINE_ALPHA };
  const shadow = colourOf(style.boxShadow);
  return shadow && { ...shadow, alpha: OUTLINE_ALPHA };
}
