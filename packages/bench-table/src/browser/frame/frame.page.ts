import { prepareFrame } from './prepare.ts';

prepareFrame();
