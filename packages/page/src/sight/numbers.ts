/** A number in a text. */
export interface Figure {
  /** NaN where the page shows NaN, undefined or null. */
  value: number;
  /** What `1.250` means if the dot groups thousands. */
  otherValue?: number;
  /** The smallest change that this way of writing shows: 100 for `12.4K`. */
  step: number;
  /** Not a time, a percentage, a multiplier, a signed change or the like. */
  amount: boolean;
  start: number;
  end: number;
}

const SCALES: Record<string, number> = {
  k: 1e3,
  thousand: 1e3,
  m: 1e6,
  million: 1e6,
  b: 1e9,
  billion: 1e9,
  t: 1e12,
  trillion: 1e12,
  万: 1e4,
  億: 1e8,
  亿: 1e8,
};
const DIGITS = String.raw`\d{1,2}(?:,\d\d)+,\d{3}(?!\d)(?:\.\d+)?|\d{1,3}(?:[,.'’\u00a0\u202f\u2009]\d{3})+(?!\d)(?:[.,]\d+)?|\d+(?:[.,]\d+)?(?:e\+\d+)?`;
const FIGURE = new RegExp(
  String.raw`(${DIGITS})(?: ?([kKMBT](?![\p{L}])|[Tt]housand|[MmBb]illion|[Tt]rillion|[万億亿]))?|NaN(?:undefined|[kKMBT]\b)?|\b(?:undefined|null)\b`,
  'gu',
);
const UNIT_AFTER = /^(?: ?(?:%|ms\b|s\b|sec|min\b|h\b|秒|초(?!당)|с(?![а-я])|\/ ?s)|[x×](?![a-z])|:\d)/i;
const SIGN_BEFORE = /(?:\+ ?[$£¥€]?|\d:|\d ?\/ ?|#|\b(?:lv|lvl|level)\.? ?)$/i;
const MINUS_BEFORE = /(?:^|[\s:(\p{Sc}])[-−]\p{Sc}?$/u;
/** A save code or a hash. Its digits are no numbers. */
const CODE = /[\w+/=%]{32,}/g;
const MOST_REMEMBERED = 5000;

const remembered = new Map<string, Figure[]>();

/** The numbers in a text, as a person reads them: `1,250`, `12.4K`, `3,5`. */
export function figuresIn(text: string): Figure[] {
  let figures = remembered.get(text);
  if (!figures) {
    const blanked = text.replace(CODE, (code) => (/[a-z].*[a-z].*[a-z]/i.test(code) ? ' '.repeat(code.length) : code));
    figures = [...blanked.matchAll(FIGURE)].map((match) => toFigure(text, match));
    if (remembered.size > MOST_REMEMBERED) remembered.clear();
    remembered.set(text, figures);
  }
  return figures;
}

/** A text with its numbers blanked: what stays the same while a price or a countdown changes. */
export function skeleton(text: string): string {
  return text.replace(/\d[\d.,]*/g, '#');
}

function toFigure(text: string, { 0: whole, 1: digits, 2: suffix, index: start }: RegExpExecArray): Figure {
  const end = start + whole.length;
  const before = text.slice(Math.max(0, start - 8), start);
  const amount = !UNIT_AFTER.test(text.slice(end, end + 6)) && !SIGN_BEFORE.test(before);
  if (digits === undefined) return { value: Number.NaN, step: 1, amount, start, end };

  const scale = SCALES[suffix?.toLowerCase() ?? ''] ?? 1;
  const grouped =
    /^\d{1,2}(?:,\d\d)+,\d{3}$|^[1-9]\d{0,2}(?:[,'’\u00a0\u202f\u2009]\d{3})+$|^\d{1,3}(?:\.\d{3}){2,}$/.test(digits);
  const decimals = grouped ? '' : (/[.,](\d+)(?:e\+\d+)?$/.exec(digits)?.[0] ?? '');
  const wholePart = digits.slice(0, digits.length - decimals.length).replace(/[^\de+]/g, '');
  const value = Number(`${wholePart}${decimals.replace(',', '.')}`) * scale * (MINUS_BEFORE.test(before) ? -1 : 1);
  const otherValue = !suffix && /^[1-9]\d{0,2}\.\d{3}$/.test(digits) ? Math.round(value * 1000) : undefined;
  return {
    value: Number(value.toPrecision(15)),
    otherValue,
    step: scale / 10 ** Math.max(0, decimals.length - 1),
    amount,
    start,
    end,
  };
}
