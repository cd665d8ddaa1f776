import { reportErrors } from './errors.ts';
import { saveOnLeaving } from './leaving.ts';
import { reportOverflow } from './overflow.ts';
import { prepareFrame } from './prepare.ts';

prepareFrame();
saveOnLeaving();
reportErrors();
reportOverflow();
