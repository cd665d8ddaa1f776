import { InputError } from '@benchpipe/io';

export interface Task {
  day: number;
  part: 1 | 2;
}

export function taskName({ day, part }: Task): string {
  return `D${day}P${part}`;
}

export function dayFolder(day: number): string {
  return `Day${String(day).padStart(2, '0')}`;
}

export function descriptionFile(part: number): string {
  return `PART_${part}.description`;
}

/** Negative when `a` comes first. */
export function compareTasks(a: Task, b: Task): number {
  return a.day - b.day || a.part - b.part;
}

export function lastDay(year: number): number {
  return year >= 2025 ? 12 : 25;
}

/** `3`, `1-5`, or several with commas. */
export function parseDays(text: string, year: number): number[] {
  const days = text.split(',').flatMap((range) => {
    const [, from, to = from] = /^\s*(\d+)\s*(?:-\s*(\d+)\s*)?$/.exec(range) ?? [];
    const [first, last] = [Number(from), Number(to)];
    if (!(first >= 1 && first <= last && last <= lastDay(year))) {
      throw new InputError(
        `--days must be a day or a range such as 1-5, within 1-${lastDay(year)} for ${year}, got "${text}"`,
      );
    }
    return Array.from({ length: last - first + 1 }, (_, index) => first + index);
  });
  return [...new Set(days)].sort((a, b) => a - b);
}
