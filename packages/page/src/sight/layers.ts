// What is really painted inside an element. `look` is quick and reads what is displayed; this also knows the ways in
// which a game hides a thing that is displayed: its back is turned, it has no size, it has the colour of its ground.
import { shadowOf } from './changes.ts';
import { CLEAR, type Colour, over } from './colours.ts';
import { contentText, cssOf, fillOf, type Pseudo } from './css.ts';
import { clipOf, isHidden, isLegible, isOutOfSight } from './hiding.ts';
import { pictureOf } from './pictures.ts';
import { type Css, keepsDepth, poseOf } from './pose.ts';

/** A box or a run of text. */
export interface Layer {
  element: Element;
  pseudo?: Pseudo;
  css: Css;
  /** Empty for a box. */
  text: string;
  picture: string;
  fill: Colour;
  /** The element whose line a text is part of. */
  block: Element;
  /** Seen from behind. */
  turned: boolean;
  /** Its place in the order of painting: depth, z-index, then whether it is positioned. */
  rank: [number, number, number];
}

interface Above extends Pick<Layer, 'block' | 'turned' | 'rank'> {
  /** The nearest 3D scene has it facing away. */
  away: boolean;
  ground: Colour;
  clip?: DOMRect;
}

const NEVER_DRAWN = /^(?:script|style|head|template|noscript|title|link|meta|option)$/;
const MOST_LAYERS = 3000;

/** The layers of `root` in the order of the markup, without those of the elements in `except`. */
export function layersOf(root: Element, except?: Set<Element>): Layer[] {
  const layers: Layer[] = [];
  const visit = (element: Element, above: Above, pseudo?: Pseudo): void => {
    if (NEVER_DRAWN.test(element.localName) || except?.has(element) || layers.length > MOST_LAYERS) return;
    const css = cssOf(element, pseudo);
    if (pseudo && /^(?:none|normal|)$/.test(css('content'))) return;
    const pose = poseOf(css);
    if (isHidden(css) || pose.vanished || pose.slidAway || (!pseudo && isOutOfSight(element, css, above.clip))) return;
    const away = above.away !== pose.turned;
    const backless = away && css('backface-visibility') === 'hidden';
    if (backless && !keepsDepth(css)) return;

    const positioned = pose.transformed || !/^(?:static|)$/.test(css('position'));
    const fill = css('background-clip') === 'text' ? CLEAR : fillOf(css);
    const here: Above = {
      block: pseudo || /^(?:inline|contents|$)/.test(css('display')) ? above.block : element,
      turned: above.turned !== pose.turned,
      rank: [
        above.rank[0] + (above.away ? -pose.lift : pose.lift),
        (element === root && !pseudo) || !positioned ? above.rank[1] : above.rank[1] || Number(css('z-index')) || 0,
        (element !== root || pseudo) && positioned ? 1 : above.rank[2],
      ],
      away: away && keepsDepth(css),
      ground: css('background-image').includes('(') ? CLEAR : over(fill, above.ground),
      clip: clipOf(element, css) ?? above.clip,
    };
    const shown = !backless && !/hidden|collapse/.test(css('visibility'));
    const common = { element, pseudo, css, block: here.block, turned: here.turned, rank: here.rank };
    const write = (raw: string): void => {
      const text = raw.replace(/\s+/g, ' ').trim();
      if (text && shown && isLegible(text, css, here.ground))
        layers.push({ ...common, text, picture: '', fill: CLEAR });
    };
    if (shown) layers.push({ ...common, text: '', picture: pictureOf(element, css, pseudo), fill });
    if (pseudo) {
      write(contentText(css('content')));
      return;
    }

    visit(element, here, '::before');
    if (element.matches('input:not([type=checkbox], [type=radio], [type=hidden]), textarea'))
      write((element as HTMLInputElement).value);
    else
      for (const child of childrenOf(element)) {
        if (child.nodeType === 3) write(child.nodeValue ?? '');
        else if (child.nodeType === 1) visit(child as Element, here);
      }
    visit(element, here, '::after');
  };
  visit(root, { block: root, turned: false, rank: [0, 0, 0], away: false, ground: CLEAR });
  return layers;
}

/** The text of layers, a line for each block. */
export function linesOf(layers: Layer[]): string[] {
  const lines: string[] = [];
  let last: Element | undefined;
  for (const { text, block } of layers.filter((layer) => layer.text)) {
    lines.push(block === last ? `${lines.pop()} ${text}` : text);
    last = block;
  }
  return lines;
}

function childrenOf(element: Element): Node[] {
  if (element.localName === 'canvas') return [];
  if (element.matches('details:not([open])')) return [...element.children].filter((child) => child.matches('summary'));
  const assigned = element.localName === 'slot' ? (element as HTMLSlotElement).assignedNodes() : [];
  return assigned.length > 0 ? assigned : [...(shadowOf(element) ?? element).childNodes];
}
