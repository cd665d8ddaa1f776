import { modeHsl, modeOklab, modeOklch, modeRgb, type Rgb, useMode } from 'culori/fn';

const toRgb = useMode(modeRgb);
const toHsl = useMode(modeHsl);
useMode(modeOklab);
useMode(modeOklch);

export type Colour = Required<Rgb>;

export const CLEAR: Colour = { mode: 'rgb', r: 0, g: 0, b: 0, alpha: 0 };
export const WHITE: Colour = { mode: 'rgb', r: 1, g: 1, b: 1, alpha: 1 };

const COLOUR_WORD = /(?:rgba?|hsla?|okl(?:ch|ab)|color)\([^()]*\)|#[\da-f]+|[a-z]+/gi;

/** The colour that a CSS value paints; for a gradient, the mean of its stops. Undefined where it names none. */
export function colourOf(css: string): Colour | undefined {
  const words = css.replace(/(?:url|var)\([^)]*\)/g, '').match(COLOUR_WORD) ?? [];
  // Words such as "deg" and "fade" would pass for hexadecimal digits.
  const stops = words.flatMap((word) => (/^[a-f]+$/i.test(word) ? [] : (toRgb(word.toLowerCase()) ?? [])));
  if (stops.length === 0) return undefined;
  const weight = stops.reduce((sum, { alpha = 1 }) => sum + alpha, 0);
  const mean = (channel: 'r' | 'g' | 'b'): number =>
    stops.reduce((sum, stop) => sum + stop[channel] * (stop.alpha ?? 1), 0) / (weight || 1);
  return { mode: 'rgb', r: mean('r'), g: mean('g'), b: mean('b'), alpha: weight / stops.length };
}

/** `top` painted over `under`. */
export function over(top: Colour, under: Colour): Colour {
  const alpha = top.alpha + under.alpha * (1 - top.alpha);
  const mix = (channel: 'r' | 'g' | 'b'): number =>
    (top[channel] * top.alpha + under[channel] * under.alpha * (1 - top.alpha)) / (alpha || 1);
  return { mode: 'rgb', r: mix('r'), g: mix('g'), b: mix('b'), alpha };
}

export function areAlike(a: Colour, b: Colour): boolean {
  return Math.abs(a.r - b.r) + Math.abs(a.g - b.g) + Math.abs(a.b - b.b) < 0.03;
}

/** From lime to sea green. */
export function isGreen(colour: Colour): boolean {
  const { h = 0, s, l } = toHsl(colour);
  return colour.alpha > 0.1 && h >= 70 && h <= 175 && s > 0.2 && l > 0.1 && l < 0.93;
}

/** From 0 for black to 1 for white. */
export function brightnessOf({ r, g, b }: Colour): number {
  return 0.299 * r + 0.587 * g + 0.114 * b;
}

export function hexOf({ r, g, b }: Colour): string {
  const byte = (channel: number): number => Math.round(Math.min(1, Math.max(0, channel)) * 255);
  return `#${[r, g, b].map((channel) => byte(channel).toString(16).padStart(2, '0')).join('')}`;
}
