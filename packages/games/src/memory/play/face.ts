import { hexOf } from '@benchpipe/page/sight/colours';
import { uncovered } from '@benchpipe/page/sight/covering';
import { type Layer, layersOf } from '@benchpipe/page/sight/layers';
import { setup } from '@benchpipe/page/world/link';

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
  const layers = card.isConnected ? uncovered(layersOf(card)) : [];
  const solid = layers.filter(
    ({ text, picture, fill, css }) => text || picture || fill.alpha > 0 || css('position') === 'absolute',
  );
  return {
    content: layers.flatMap(({ text, picture }) => text || picture || []).join(' '),
    paint: layers.map(paintOf).join(''),
    top: solid.findLast(({ css }) => css('pointer-events') !== 'none')?.element,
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
