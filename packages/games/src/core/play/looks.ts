// What a person would see at once to be wrong with a page. Where a rule is in doubt, the page is right.
import { leadsAway, reach } from '@benchpipe/page/hand/reach';
import { nameOf } from '@benchpipe/page/log/describe';
import { note, observe, wasReached } from '@benchpipe/page/log/log';
import { drawings } from '@benchpipe/page/sight/canvas';
import { shorten } from '@benchpipe/page/sight/captions';
import { everyMatch, isWithin, pathOf } from '@benchpipe/page/sight/changes';
import { brightnessOf, CLEAR, colourOf, over, WHITE } from '@benchpipe/page/sight/colours';
import { cssOf, fillOf } from '@benchpipe/page/sight/css';
import { shownControl } from '@benchpipe/page/sight/look';
import type { Control, View } from '@benchpipe/page/sight/view';
import type { SharedNotes } from '../notes.ts';

const RAW_VALUE = /.{0,20}(?:NaN|\bundefined\b|\[object \w+\]).{0,12}/u;
/** The sum of the differences in red, green and blue, each from 0 to 1, below which text cannot be read. */
const FAINTEST_INK = 0.12;
const SMALLEST_PX = 3;
const FEWEST_CELLS = 3;
const MOST = { controls: 60, elements: 600 };

export function inspectLooks(): void {
  const view = observe();
  const controls = view.controls.filter((one) => !one.doubtful && !one.spot && !leadsAway(one)).slice(0, MOST.controls);
  const faults = [rawValue(view), noSize(controls), illegible(controls), outOfReach(controls), cutOff(view)].flatMap(
    (fault) => fault ?? [],
  );
  note({ looks: { faults, neverUncovered: neverUncovered(controls) } } satisfies Partial<SharedNotes>);
}

function rawValue({ text }: View): string | undefined {
  const [found] = /NaN|undefined|\[object/.test(text) ? (RAW_VALUE.exec(text) ?? []) : [];
  return found && `"${found.trim()}" is on show`;
}

function noSize(controls: Control[]): string | undefined {
  const canvases = [...drawings.keys()].filter(shownControl);
  if (canvases.length > 0 && canvases.every(isTiny)) return 'the canvas has no size';
  const tiny = controls.filter(
    ({ element }) => element.localName !== 'input' && [element, ...element.children].every(isTiny),
  );
  const cell = tiny.find(({ group }) => tiny.filter((other) => other.group === group).length >= FEWEST_CELLS);
  return cell && !pathOf(cell.element).some(isTucked)
    ? `"${nameOf(cell)}" and those beside it have no size`
    : undefined;
}

function isTiny(element: Element): boolean {
  const { width, height } = element.getBoundingClientRect();
  return Math.min(width, height) < SMALLEST_PX;
}

function illegible(controls: Control[]): string | undefined {
  for (const element of everyMatch('body *').slice(0, MOST.elements)) {
    const text = [...element.childNodes]
      .map((node) => (node.nodeType === 3 ? node.nodeValue : ''))
      .join('')
      .trim();
    if (!/[\p{L}\d]/u.test(text) || !(element instanceof HTMLElement) || !shownControl(element)) continue;
    // A card hides its face so.
    const isCard = (one: Control): boolean =>
      isWithin(element, one.element) &&
      text.length <= 2 &&
      controls.filter(({ group }) => group === one.group).length > FEWEST_CELLS;
    if (isInGroundColour(element) && !controls.some(isCard))
      return `"${shorten(text)}" has the colour of its background`;
  }
  return undefined;
}

function isInGroundColour(element: Element): boolean {
  const css = cssOf(element);
  const ink = colourOf(css('color'));
  if (!ink || ink.alpha < 0.5 || css('text-shadow') !== 'none' || css('visibility') !== 'visible') return false;
  const path = pathOf(element);
  const upTo = path.findIndex((one) => fillOf(cssOf(one)).alpha === 1);
  const layers = upTo === -1 ? path : path.slice(0, upTo + 1);
  const ground = over(
    layers.reduceRight((under, one) => over(fillOf(cssOf(one)), under), CLEAR),
    WHITE,
  );
  const gap = Math.abs(ink.r - ground.r) + Math.abs(ink.g - ground.g) + Math.abs(ink.b - ground.b);
  if (gap >= FAINTEST_INK || (upTo === -1 && brightnessOf(ink) > 0.5 && css('color-scheme').includes('dark')))
    return false;
  // Anything else that is painted there may be the real ground.
  const paintsMore = (one: Element): boolean =>
    /url|gradient/.test(cssOf(one)('background-image')) ||
    Number.parseFloat(cssOf(one)('-webkit-text-stroke-width')) > 0 ||
    (['::before', '::after'] as const).some((pseudo) => cssOf(one, pseudo)('content') === '""');
  const box = element.getBoundingClientRect();
  const liesUnder = (other: Element): boolean => {
    const { left, right, top, bottom } = other.getBoundingClientRect();
    return (
      !path.includes(other) &&
      left < box.right - 1 &&
      right > box.left + 1 &&
      top < box.bottom - 1 &&
      bottom > box.top + 1
    );
  };
  return (
    !isTiny(element) && !layers.some(paintsMore) && !layers.slice(1).some((one) => [...one.children].some(liesUnder))
  );
}

function outOfReach(controls: Control[]): string | undefined {
  const isLocked = [document.documentElement, document.body].some((one) =>
    /hidden|clip/.test(cssOf(one)('overflow-y')),
  );
  const isPlain = ({ element }: Control): boolean => !isTiny(element) && !pathOf(element).some(isTucked);
  const below = controls.find(({ element }) => {
    const scrolls = pathOf(element).some((one) => /auto|scroll/.test(cssOf(one)('overflow-y')));
    return (
      isLocked && !scrolls && element.getBoundingClientRect().top + scrollY + document.body.scrollTop > innerHeight
    );
  });
  if (below && isPlain(below)) return `"${nameOf(below)}" lies below a window that does not scroll`;

  for (const control of controls.filter((one) => !wasReached(one) && isPlain(one))) {
    const target = reach(control, controls);
    if ('element' in target || cssOf(control.element)('pointer-events') === 'none') continue;
    const { cover } = target;
    if (!cover) {
      const { right, bottom, left } = control.element.getBoundingClientRect();
      if (right <= 0 || bottom <= 0 || left >= innerWidth) return `"${nameOf(control)}" lies outside the window`;
    } else if (!isWithin(control.element, cover) && !isMeantToCover(cover, control, controls))
      return `"${nameOf(control)}" is covered`;
  }
  return undefined;
}

/** What is centred in too low a box sticks out at the top, where no scrolling leads. */
function cutOff({ readings }: View): string | undefined {
  const isAbove = (element: Element): boolean =>
    element.getBoundingClientRect().bottom + scrollY + document.body.scrollTop <= 0 && !isTiny(element);
  const isInFlow = (element: Element): boolean => {
    const css = cssOf(element);
    return (
      /static|relative/.test(css('position')) &&
      /^(?:auto|0px)$/.test(css('top')) &&
      Number.parseFloat(css('margin-top')) >= 0 &&
      [css('transform'), css('translate')].every((move) => move === 'none') &&
      (css('overflow-y') === 'visible' || element.contains(document.body))
    );
  };
  const lost = readings
    .slice(0, MOST.controls)
    .find(({ element }) => isAbove(element) && pathOf(element).every(isInFlow));
  return lost && `"${shorten(`${lost.caption} ${lost.value}`.trim())}" lies above the top of the page`;
}

/** A control under a dialog, where each of the dialog's own has been pressed and nothing else was ever in reach. */
function neverUncovered(controls: Control[]): string | undefined {
  const [covered] = controls.filter((one) => !wasReached(one));
  const target = covered && reach(covered, controls);
  if (!target || !('cover' in target) || !target.cover || everyMatch('input, textarea').some(shownControl))
    return undefined;
  const dialog = pathOf(target.cover).findLast((one) => !isWithin(covered.element, one));
  const isSealed = dialog && controls.every((one) => wasReached(one) === isWithin(one.element, dialog));
  return isSealed && controls.some(wasReached) ? nameOf(covered) : undefined;
}

/** A dialog, a menu, another tab's panel or the lock on a shop: it has a control of its own, or words for just that part. */
function isMeantToCover(cover: Element, covered: Control, controls: Control[]): boolean {
  const branch = pathOf(cover).findLast((one) => !isWithin(covered.element, one)) ?? cover;
  const floats = (one: Element | null): one is Element => one !== null && /fixed|absolute/.test(cssOf(one)('position'));
  // A dialog may come after its backdrop rather than inside it.
  const parts = [branch, ...(floats(branch) && floats(branch.nextElementSibling) ? [branch.nextElementSibling] : [])];
  const isNote = floats(branch) && branch.parentNode !== document.body && Boolean(branch.textContent?.trim());
  return (
    isNote ||
    document.querySelector(':modal, :popover-open') !== null ||
    branch.querySelector('input, textarea') !== null ||
    controls.some(({ element }) => parts.some((part) => isWithin(element, part)))
  );
}

/** A drawer, a slide or a folded panel, which is out of sight on purpose. */
function isTucked(element: Element): boolean {
  const css = cssOf(element);
  const { right, left, top, bottom } = element.getBoundingClientRect();
  const isAway = right <= 0 || left >= innerWidth || top >= innerHeight || bottom <= 0;
  const isMoved = !/^(?:none|matrix\(1, 0, 0, 1, 0, 0\))$/.test(css('transform')) || css('translate') !== 'none';
  return (
    element.hasAttribute('inert') ||
    css('max-height') === '0px' ||
    (css('position') === 'fixed' && isAway) ||
    (isMoved && (isAway || isTiny(element)))
  );
}
