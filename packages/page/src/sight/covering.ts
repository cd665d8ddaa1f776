import { setup } from '../world/link.ts';
import { isWithin } from './changes.ts';
import type { Layer } from './layers.ts';
import { poseOf } from './pose.ts';

/** The layers that nothing opaque is painted over. `mayCover` narrows the search on a whole page. */
export function uncovered(layers: Layer[], mayCover: (layer: Layer) => boolean = () => true): Layer[] {
  const covers = [...layers.entries()].filter(([, layer]) => isOpaque(layer) && mayCover(layer));
  return layers.filter(
    (layer, at) => !covers.some(([coverAt, cover]) => isAbove(cover, layer, coverAt > at) && hides(cover, layer)),
  );
}

function isOpaque({ element, css, fill, picture }: Layer): boolean {
  return (
    (fill.alpha > 0.9 || (picture !== '' && element.localName !== 'svg')) && !(Number.parseFloat(css('opacity')) < 0.9)
  );
}

function isAbove(a: Layer, b: Layer, later: boolean): boolean {
  const differs = a.rank.findIndex((value, at) => Math.abs(value - (b.rank[at] ?? 0)) > 0.01);
  return differs === -1 ? later : (a.rank[differs] ?? 0) > (b.rank[differs] ?? 0);
}

/** Whether `cover`, which is painted later, leaves nothing of `layer` to be seen. */
function hides(cover: Layer, layer: Layer): boolean {
  const { element, pseudo, css } = cover;
  if (pseudo ? layer.element === element && layer.pseudo === pseudo : isWithin(layer.element, element)) return false;
  if (setup.layout && !pseudo) {
    const [over, under] = [element.getBoundingClientRect(), layer.element.getBoundingClientRect()];
    const across = Math.min(over.right, under.right) - Math.max(over.left, under.left);
    const down = Math.min(over.bottom, under.bottom) - Math.max(over.top, under.top);
    return across > 0.75 * under.width && down > 0.75 * under.height;
  }
  const frame = pseudo ? element : element.parentNode;
  if (!/absolute|fixed/.test(css('position')) || !frame || !isWithin(layer.element, frame)) return false;
  if (!setup.layout)
    return /^100(?:%|vh)$/.test(css('height')) || [css('top'), css('bottom')].every((gap) => /^0(?:px)?$/.test(gap));
  const slid = /^matrix\((?:[^,]*,){4}(?! 0, 0\))/.test(css('transform')) || poseOf(css).slidAway;
  return !slid && Number.parseFloat(css('height')) > 0.75 * element.clientHeight;
}
