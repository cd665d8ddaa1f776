/** One line that a terminal shows as it is: control codes and direction overrides are spelled out. */
export function plain(text: string): string {
  return text
    .replace(/[\t\r\n\u2028\u2029]+/g, ' ')
    .replace(
      /[\p{Cc}\u202a-\u202e\u2066-\u2069]/gu,
      (code) => `\\u${code.charCodeAt(0).toString(16).padStart(4, '0')}`,
    );
}

/** `4.2 s`, `41 s`, `1 min 48 s`, `1 h 5 min`. */
export function formatSeconds(seconds: number): string {
  if (seconds < 9.95) return `${Number(seconds.toFixed(1))} s`;
  const whole = Math.round(seconds);
  if (whole < 60) return `${whole} s`;
  if (whole < 3600) return `${Math.floor(whole / 60)} min ${whole % 60} s`;
  return `${Math.floor(whole / 3600)} h ${Math.floor((whole % 3600) / 60)} min`;
}

/** `free`, `$0.0004`, `$0.096`, `$1.25`. A cost above zero never shows as zero. */
export function formatCost(usd: number): string {
  if (usd === 0) return 'free';
  if (usd < 0.0001) return '<$0.0001';
  return `$${usd.toFixed(usd < 0.01 ? 4 : usd < 1 ? 3 : 2)}`;
}
