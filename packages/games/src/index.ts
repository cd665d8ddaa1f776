export { fail, unknown } from './evidence.ts';
export { type Brief, PLAYER_NAMES } from './game.ts';
export { type Judge, type JudgeOptions, openJudge, type Page, PLAYER_VERSION, type Verdict } from './judge.ts';
