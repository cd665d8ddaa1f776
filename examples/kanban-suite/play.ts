import type { Drawn, Play } from 'benchpipe/play';

const COLUMNS = ['To do', 'Doing', 'Done'];
const [MOVED, LEFT] = ['Water the ferns', 'Mend the gate'] as const;

export default async function play(page: Play): Promise<void> {
  const drawn = await page.drawn();
  const [card, done] = [find(drawn, MOVED), find(drawn, 'Done')];
  if (!card || !done) {
    for (const id of ['moves-card', 'survives-reload']) page.unknown(id, 'the card or the Done column was not found');
    return;
  }

  // The heading itself may take no drop, so aim below it, level with the card.
  await page.drag(card, { x: done.x, y: card.y });
  await page.wait(500);
  const columns = [await columnOf(page, MOVED), await columnOf(page, LEFT)];
  page.check(
    'moves-card',
    columns.join() === 'Done,To do',
    `after the drag, the cards are under ${columns.join(' and ')}`,
  );
  page.metric('cardsMoved', columns.filter((column) => column === 'Done').length);

  await page.reload();
  const kept = await columnOf(page, MOVED);
  page.check('survives-reload', kept === 'Done', `after the reload, the card is under ${kept}`);
}

/** The column whose heading is nearest above the card. */
async function columnOf(page: Play, text: string): Promise<string> {
  const drawn = await page.drawn();
  const card = find(drawn, text);
  const gapTo = (column: string): number => Math.abs((find(drawn, column)?.x ?? Number.NaN) - (card?.x ?? Number.NaN));
  return (card && COLUMNS.toSorted((a, b) => gapTo(a) - gapTo(b))[0]) ?? 'nothing';
}

function find(drawn: Drawn[], words: string): Drawn | undefined {
  return drawn.find(({ text }) => text.toLowerCase().includes(words.toLowerCase()));
}
