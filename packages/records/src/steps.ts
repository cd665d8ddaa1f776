// Steps and verdicts in words, the same in a terminal and in a report.
import type { Step } from './generated/record.ts';

/** Beside a check. */
export const MARKS = { pass: '✓', fail: '✗', unknown: '?' };

/** Such as `press "Sell all"`. */
export function whatOf({ action, target, value }: Step): string {
  return [action, target && `"${target}"`, value === ' ' ? 'Space' : value?.replace(/\n$/, ' and Enter')]
    .filter(Boolean)
    .join(' ');
}

/** What came of some steps in a row. `numbers` holds each number's value before them, and is brought up to date. */
export function effectOf(steps: Step[], numbers: Map<string, number | string>): string {
  if (steps[0]?.action === 'reload') numbers.clear();
  const changed: NonNullable<Step['changed']> = Object.assign({}, ...steps.map((step) => step.changed));
  const changes = Object.entries(changed).flatMap(([name, to]) => {
    const from = numbers.get(name);
    numbers.set(name, to);
    return from === to ? [] : `${name} ${from === undefined ? '' : `${from} → `}${to}`;
  });
  const { became, says } = steps.at(-1) ?? {};
  const effects = [...changes, became && `now "${became}"`, says && `"${says}"`].filter(Boolean);
  return effects.join(', ') || (steps.every(({ noEffect }) => noEffect) ? 'nothing' : '');
}
