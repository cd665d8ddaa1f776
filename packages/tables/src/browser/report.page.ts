import { makeSortable } from './sorting.ts';
import { setUpStage } from './stage/stage.ts';

for (const table of document.querySelectorAll<HTMLTableElement>('table.sortable')) makeSortable(table);

const stage = document.querySelector<HTMLDialogElement>('dialog#stage');
if (stage) setUpStage(stage);
