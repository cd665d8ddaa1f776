import type { Report } from '../model/report.ts';
import type { Depth } from '../model/run.ts';

export interface Format {
  /** How much of each record it prints, and so how much is kept. */
  depth: Depth;
  /** The output comes in pieces, because a report with pages in it can outgrow the longest string. */
  load(): Promise<{ render(report: Report): Iterable<string> }>;
}

export const FORMATS = {
  text: { depth: 'figures', load: () => import('./text.ts') },
  markdown: { depth: 'words', load: () => import('./markdown.ts') },
  csv: { depth: 'figures', load: () => import('./csv.ts') },
  json: { depth: 'figures', load: () => import('./json.ts') },
  html: { depth: 'everything', load: () => import('../html/document.ts') },
  junit: { depth: 'words', load: () => import('./junit.ts') },
} satisfies Record<string, Format>;

export type FormatName = keyof typeof FORMATS;
