import { openPort } from '@benchpipe/page/port';
import { tasks } from './tasks.ts';

openPort(tasks);
