import { noteMostControls } from '@benchpipe/page/log/log';
import { replay } from '@benchpipe/page/log/replay';
import { isSelector } from '@benchpipe/page/sight/hover';
import { wait } from '@benchpipe/page/world/clock';
import { leave } from '@benchpipe/page/world/leaving';
import * as arcade from './arcade/play/tasks.ts';
import { inspectLooks } from './core/play/looks.ts';
import * as idle from './idle/play/tasks.ts';
import * as memory from './memory/play/tasks.ts';
import * as reaction from './reaction/play/tasks.ts';
import * as script from './script/play/tasks.ts';
import * as smoke from './smoke/play.ts';

/** What can be asked of the player inside the page. Each logs steps; none decides a check. */
export const tasks = {
  wait,
  leave,
  replay,
  noteMostControls,
  isSelector,
  inspectLooks,
  ...arcade,
  ...idle,
  ...memory,
  ...reaction,
  ...script,
  ...smoke,
};

export type Tasks = typeof tasks;
