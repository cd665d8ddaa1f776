import type { Report } from '../model/report.ts';
import { dataOf } from './data.ts';

export function* render(report: Report): Generator<string> {
  // JSON.stringify leaves these raw, and a terminal would obey them.
  yield JSON.stringify(dataOf(report), null, 2).replace(
    /[\u007f-\u009f\u202a-\u202e\u2066-\u2069]/g,
    (code) => `\\u${code.charCodeAt(0).toString(16).padStart(4, '0')}`,
  );
  yield '\n';
}
