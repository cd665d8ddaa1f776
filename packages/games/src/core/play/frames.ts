import { everyMatch } from '@benchpipe/page/sight/changes';
import { unread } from '@benchpipe/page/world/link';

export function noteUnreadFrames(): void {
  if (everyMatch('iframe[srcdoc]').length > 0) unread('keeps its game in a frame, which the player does not enter');
}
