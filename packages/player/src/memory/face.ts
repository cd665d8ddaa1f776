import { isWithin } from '../sight/changes.ts';
import { hexOf } from '../sight/colours.ts';
import { type Layer, layersOf } from '../sight/layers.ts';
import { poseOf } from '../sight/pose.ts';
import { setup } from '../world/link.ts';

/** What a person sees of a card. */
export interface Face {
  /** Its text and pictures. */
  content: string;
  /** Its colours and shapes. Empty where the card is not there to be seen. */
  paint: string;
  /** The element that a press on it would land on. */
  top?: Element;
}

export function faceOf(card: Element): Face {
  const all = card.isConnected ? layersOf(card) : [];
  const layers = all.filter(
    (layer, at) => !all.some((other, otherAt) => isAbove(other, layer, otherAt > at) && hides(other, layer)),
  );
  const boxes = layers.filter((layer) => !layer.text);
  return {
    content: layers.flatMap(({ text, picture }) => text || picture || []).join(' '),
    paint: layers.map(paintOf).join(''),
    top: boxes.findLast(({ css }) => css('pointer-events') !== 'none')?.element,
  };
}

/** A card without text or picture is known by its colours. */
export function faceName({ content, paint }: Face): string {
  return content || paint;
}

function paintOf({ text, fill, css, turned }: Layer): string {
  if (text) return `${css('color')};`;
  const border =
    Number.parseFloat(css('border-bottom-width')) > 0
      ? css('border-bottom-color')
      : setup.layout
        ? ''
        : css('border-color');
  if (fill.alpha === 0 && !border) return '';
  return `${hexOf(fill)} ${border} ${css('border-radius')} ${css('clip-path')}${turned ? ' turned' : ''};`;
}

function isAbove(a: Layer, b: Layer, later: boolean): boolean {
  const differs = a.rank.findIndex((value, at) => Math.abs(value - (b.rank[at] ?? 0)) > 0.01);
  return differs === -1 ? later : (a.rank[differs] ?? 0) > (b.rank[differs] ?? 0);
}

/** Whether `cover`, which is painted later, leaves nothing of `layer` to be seen. */
function hides(cover: Layer, layer: Layer): boolean {
  const { element, pseudo, css, fill, picture } = cover;
  const opaque = fill.alpha > 0.9 || (picture !== '' && element.localName !== 'svg');
  if (!opaque || Number.parseFloat(css('opacity')) < 0.9) return false;
  if (pseudo ? layer.element === element && layer.pseudo === pseudo : isWithin(layer.element, element)) return false;
  if (setup.layout && !pseudo) {
    const [over, under] = [element.getBoundingClientRect(), layer.element.getBoundingClientRect()];
    const across = Math.min(over.right, under.right) - Math.max(over.left, under.left);
    const down = Math.min(over.bottom, under.bottom) - Math.max(over.top, under.top);
    return across > 0.75 * under.width && down > 0.75 * under.height;
  }
  if (css('position') !== 'absolute') return false;
  if (!setup.layout)
    return css('height') === '100%' || [css('inset'), css('bottom')].some((gap) => /^0(?:px)?$/.test(gap));
  const slid = /^matrix\((?:[^,]*,){4}(?! 0, 0\))/.test(css('transform')) || poseOf(css).slidAway;
  return !slid && Number.parseFloat(css('height')) > 0.75 * element.clientHeight;
}
