export type Declarations = Map<string, { value: string; important: boolean }>;

const SIDES = ['top', 'right', 'bottom', 'left'];

/** Adds a declaration, and the longhands of the few shorthands that decide what can be seen and reached. */
export function declare(declarations: Declarations, property: string, written: string): void {
  const name = property.startsWith('--') ? property : property.toLowerCase();
  const value = written.replace(/\s*!\s*important\s*$/i, '').trim();
  const important = /!\s*important\s*$/i.test(written);
  for (const [longhand, part] of [[name, value], ...longhandsOf(name, value)] as [string, string][]) {
    if (important || !declarations.get(longhand)?.important) declarations.set(longhand, { value: part, important });
  }
}

/** Splits at `separator`, but not inside brackets. */
export function split(value: string, separator: ' ' | ','): string[] {
  const parts = [''];
  let depth = 0;
  for (const letter of value) {
    depth += Number(letter === '(') - Number(letter === ')');
    if (letter === separator && depth === 0) parts.push('');
    else parts[parts.length - 1] += letter;
  }
  return parts.map((part) => part.trim()).filter(Boolean);
}

function longhandsOf(name: string, value: string): [string, string][] {
  if (name === 'inset') {
    const [top = '', right = top, bottom = top, left = right] = split(value, ' ');
    return [top, right, bottom, left].map((part, at) => [SIDES[at] as string, part]);
  }
  if (name === 'background') {
    const blank = /^(?:none|transparent|0)$/.test(value);
    const picture = /gradient\(|url\(/.test(value);
    return [
      ['background-color', blank || picture ? 'transparent' : value],
      ['background-image', picture ? value : 'none'],
    ];
  }
  if (name === 'font') {
    const size = /[\d.]+(?:px|r?em|pt|%)/.exec(value)?.[0];
    return size ? [['font-size', size]] : [];
  }
  // Its parts can be told apart only once its variables are filled in, so each longhand carries the whole.
  if (name === 'animation') return ANIMATION_PARTS.map((part) => [`animation-${part}`, SHORTHAND + value]);
  return [];
}

export const ANIMATION_PARTS = ['name', 'duration', 'delay', 'iteration-count', 'fill-mode', 'play-state'] as const;
export const SHORTHAND = 'of:';

const TIME = /^-?[\d.]+m?s$|^calc\(/;
const KEYWORDS = /^(?:ease(?:-in|-out|-in-out)?|linear|step-\w+|normal|reverse|alternate(?:-reverse)?|[\w-]+\(.*)$/;

/** One longhand of an `animation` shorthand. */
export function animationPart(property: string, shorthand: string): string {
  const each = split(shorthand, ',').map((one) => {
    const words = split(one.replace(/\)(?=[\w.])/g, ') '), ' ');
    const take = (pattern: RegExp): string | undefined => {
      const at = words.findIndex((word) => pattern.test(word));
      return at === -1 ? undefined : words.splice(at, 1)[0];
    };
    const parts: Record<string, string> = {
      'animation-duration': take(TIME) ?? '0s',
      'animation-delay': take(TIME) ?? '0s',
      'animation-iteration-count': take(/^(?:infinite|[\d.]+)$/) ?? '1',
      'animation-fill-mode': take(/^(?:forwards|backwards|both)$/) ?? 'none',
      'animation-play-state': take(/^(?:paused|running)$/) ?? 'running',
      'animation-name': words.find((word) => !KEYWORDS.test(word)) ?? 'none',
    };
    return parts[property];
  });
  return each.join(', ');
}
