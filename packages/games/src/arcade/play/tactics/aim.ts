// For a game that fires where the pointer is.
import { act } from '@benchpipe/page/log/log';
import { middleOf, nearest } from '../../geometry.ts';
import { inWindow } from '../field.ts';
import { movers } from './follow.ts';
import type { Tactic } from './tactic.ts';

const SHOT_MS = 150;

export const aim: Tactic = (game) => async () => {
  const target = nearest(movers(game), game.avatar ?? game.field);
  if (!target) return game.pass(SHOT_MS);
  await act({ action: 'hold', point: inWindow(middleOf(target)), holdMs: SHOT_MS });
  game.look();
};
