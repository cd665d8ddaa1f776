const DASH = '[-‐‑‒–—_.]';
const ID = String.raw`(?<![A-Za-z0-9])W(\d{1,2})${DASH}?([A-Z])(?![A-Za-z0-9])`;

/** `W1-A`, also where it is typed `w1a`, `W1.A` or with a typographic dash. */
export const TASK_ID = new RegExp(ID, 'gi');

export function withPlainIds(text: string): string {
  return text.replace(TASK_ID, (_, wave: string, letter: string) => `W${Number(wave)}-${letter.toUpperCase()}`);
}

/** The ids in a text, with `W1-A/B/C` and `W1-A to W1-C` spelled out. */
export function idsIn(text: string): string[] {
  const spelled = withPlainIds(text.replace(/[`*]/g, ''))
    .replace(
      /(W\d+)-([A-Z]) ?(?:\.{2,3}|…|–|-|~|to|through|thru) ?(?:\1-)?([A-Z])\b(?!\d)/g,
      (all, wave, from: string, to: string) => {
        const letters = [...'ABCDEFGHIJKLMNOPQRSTUVWXYZ'].filter((letter) => letter >= from && letter <= to);
        return letters.length > 0 ? letters.map((letter) => `${wave}-${letter}`).join(' ') : all;
      },
    )
    .replace(/(W\d+)-\{?[A-Z]((?:(?: ?[/,+&] ?|,? and )-?[A-Z]\b)+)/g, (all, wave) =>
      (all.slice(wave.length).match(/\b[A-Z]\b/g) ?? []).map((letter) => `${wave}-${letter}`).join(' '),
    );
  return [...new Set(spelled.match(TASK_ID))];
}

const ORDINALS = ['one|first|i', 'two|second|ii', 'three|third|iii', 'four|fourth|iv', 'five|fifth|v'];
const NUMBER = String.raw`\d{1,2}|${ORDINALS.join('|')}`;
const WAVE = new RegExp(
  String.raw`\b(?:(?:wave|phase|stage)[\s:#_-]*w?(${NUMBER})|w(\d{1,2})|(first|second|third|fourth|fifth) wave)\b`,
  'gi',
);

/** The waves that a text names, as `W1`, whether it says `Wave 1`, `wave one` or `W1`. A task's id names none. */
export function wavesIn(text: string): string[] {
  const found = [...text.replace(/[`*]/g, '').replace(TASK_ID, '').matchAll(WAVE)].map((match) => {
    const word = match[1] ?? match[2] ?? match[3] ?? '';
    return `W${/\d/.test(word) ? Number(word) : 1 + ORDINALS.findIndex((forms) => forms.split('|').includes(word.toLowerCase()))}`;
  });
  return [...new Set(found)];
}
