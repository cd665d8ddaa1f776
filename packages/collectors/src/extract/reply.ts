import type { Attempt } from '@benchpipe/records';
import { pageIn } from './page.ts';
import { withoutThinking } from './thinking.ts';

/** What a finished answer amounts to. A draft in its thinking is never the page. */
export function readReply(text: string): Pick<Attempt, 'status' | 'error' | 'reply' | 'html'> {
  const reply = withoutThinking(text);
  const html = pageIn(reply);
  if (html) return { status: 'ok', reply, html };
  return { status: 'no-artifact', error: reply.trim() ? 'the reply holds no HTML page' : 'the reply is empty', reply };
}
