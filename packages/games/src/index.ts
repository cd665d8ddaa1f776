export { type Brief, PLAYER_NAMES } from './core/kind.ts';
export { openPlayer, type Page, PLAYER_VERSION, type Player, type PlayerOptions, type Verified } from './player.ts';
