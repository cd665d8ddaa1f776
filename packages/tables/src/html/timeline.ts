import { formatSeconds } from '@benchpipe/io';
import type { BoardResult } from '@benchpipe/records';
import { type Markup, markup } from '../formats/markup.ts';
import { distinct, groupBy } from '../model/collections.ts';
import { percent } from './table.ts';

type Stretch = NonNullable<BoardResult['timeline']>[number];

const KINDS = { build: 'Build', test: 'Test', merge: 'Merge', failed: 'Failed', planted: 'Planted fault' };

/** A lane for each task of a board, and a bar for each stretch of work. */
export function timeline(board?: BoardResult): Markup | undefined {
  if (!board?.timeline?.length) return undefined;
  const stretches = board.timeline.toSorted((a, b) => a.start - b.start);
  const total = stretches.reduce((latest, { end }) => Math.max(latest, end), 0);
  const lanes = [...groupBy(stretches, ({ taskId }) => taskId)].map(
    ([taskId, own]) =>
      markup`<span class="task">${taskId}</span><div class="lane">${own.map((stretch) => bar(stretch, total))}</div>`,
  );
  const legend = distinct(stretches.map(kindOf)).map(
    (kind) => markup`<span><i class="${kind}"></i>${KINDS[kind]}</span>`,
  );
  return markup`<figure class="timeline"><figcaption><b>Timeline</b>${legend}</figcaption>
<div class="lanes">${lanes}<span></span><div class="axis"><span>0 s</span><span>${formatSeconds(total / 2)}</span><span>${formatSeconds(total)}</span></div></div></figure>`;
}

function kindOf({ phase, passed, planted }: Stretch): keyof typeof KINDS {
  if (passed) return phase;
  return planted ? 'planted' : 'failed';
}

function bar(stretch: Stretch, total: number): Markup {
  const { taskId, phase, start, end, passed, planted } = stretch;
  const how = passed ? 'passed' : `failed${planted ? ' on the planted fault' : ''}`;
  const words = `${taskId}: ${phase} ${how}, from ${formatSeconds(start)} to ${formatSeconds(end)}`;
  return markup`<i class="${kindOf(stretch)}" role="img" title="${words}" style="left:${percent(start, total)};width:${percent(Math.max(0, end - start), total)}"></i>`;
}
