import { parentOf, provide } from '../define.ts';
import { declaredFor, propertyOf } from './cascade.ts';

const ROOT_FONT_PX = 16;

export function installComputedStyle(): void {
  provide(window, {
    getComputedStyle(element: Element, pseudoElement?: string | null) {
      if (element?.nodeType !== 1)
        throw new TypeError("Failed to execute 'getComputedStyle' on 'Window': parameter 1 is not of type 'Element'.");
      const getPropertyValue = (name: string): string =>
        computed(element, name, pseudoElement?.replace(/^:+/, '') ?? '');
      const get = (target: object, key: PropertyKey): unknown =>
        typeof key !== 'string' || key in target
          ? Reflect.get(target, key)
          : getPropertyValue(key.replace(/[A-Z]/g, (capital) => `-${capital.toLowerCase()}`));
      return new Proxy({ getPropertyValue }, { get });
    },
  });
}

/** In a browser's spelling, for the properties that the player reads. */
function computed(element: Element, name: string, pseudo: string): string {
  if (name === 'font-size') return `${fontSizeOf(element)}px`;
  const value = propertyOf(element, name, pseudo);
  if (name === 'background-color') return value === 'transparent' ? 'rgba(0, 0, 0, 0)' : value.replace(/,(?! )/g, ', ');
  if (name === 'opacity' && value.endsWith('%')) return String(Number.parseFloat(value) / 100);
  if (name !== 'content') return value;
  return value.replace(
    /"((?:[^"\\]|\\.)*)"|'((?:[^'\\]|\\.)*)'|attr\(\s*([\w-]+)\s*\)/g,
    (_, double, single, attribute) =>
      JSON.stringify(attribute ? (element.getAttribute(attribute) ?? '') : unescaped(double ?? single)),
  );
}

function unescaped(text: string): string {
  return text.replace(
    /\\(?:([\da-f]{1,6}) ?|(.))/gi,
    (_, code, plain) => plain ?? String.fromCodePoint(Math.min(0x10ffff, Number.parseInt(code, 16))),
  );
}

/** Of a `clamp()` or `calc()`, the last length is taken: sizes only rank one number against another. */
function fontSizeOf(element: Element | undefined): number {
  if (!element) return ROOT_FONT_PX;
  const own = declaredFor(element, 'font-size');
  const value = own?.includes('var(') ? propertyOf(element, 'font-size') : own;
  const [, amount, unit] = [...(value ?? '').matchAll(/([\d.]+)(px|rem|em|%|pt|$)/g)].at(-1) ?? [];
  if (unit === undefined) return fontSizeOf(parentOf(element));
  if (unit === 'em' || unit === '%') return (fontSizeOf(parentOf(element)) * Number(amount)) / (unit === '%' ? 100 : 1);
  return Number(amount) * (unit === 'rem' ? ROOT_FONT_PX : unit === 'pt' ? 4 / 3 : 1);
}
