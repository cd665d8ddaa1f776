// The process that runs pages on jsdom or happy-dom, one tab at a time.
import { createInterface } from 'node:readline';
import { setImmediate as nextTurn } from 'node:timers/promises';
import { type EmbeddedName, type Order, SPENT } from '../protocol.ts';
import { lockDown } from './lockdown.ts';
import { HostedTab } from './tab.ts';
import { report } from './wire.ts';

/** Windows are slow to be collected, and some never are. A new process is the sure way to keep memory flat. */
const RETIRE_AT_BYTES = 500 * 2 ** 20;
const MOST_CLOSING_TURNS = 50;

const name = process.argv[2] as EmbeddedName;
lockDown();
const dom = name === 'jsdom' ? (await import('./jsdom.ts')).jsdom() : (await import('./happy-dom.ts')).happyDom();
let tab: HostedTab | undefined;

process.on('uncaughtException', (error) =>
  tab?.shims?.threw(error instanceof AggregateError ? error.errors[0] : error),
);
process.on('unhandledRejection', (reason, promise) => tab?.shims?.rejected(reason, promise));

for await (const line of createInterface({ input: process.stdin })) {
  try {
    report({ type: 'done', value: (await obey(JSON.parse(line))) ?? '' });
  } catch (error) {
    report({ type: 'failed', reason: String((error as Error | undefined)?.stack ?? error) });
  }
}
process.exit();

async function obey(order: Order): Promise<string | undefined> {
  if (order.type === 'open') tab = new HostedTab(name, dom, order.url, order.html);
  else if (order.type === 'load') await tab?.load(order.setup);
  else if (order.type === 'run') return tab?.run(order.task, order.orders);
  else {
    await tab?.unload();
    tab = undefined;
    if (process.memoryUsage.rss() > RETIRE_AT_BYTES || !(await fallsQuiet())) return SPENT;
  }
  return undefined;
}

/** A closed page can keep itself running on database requests, and its errors would be put down to the next. */
async function fallsQuiet(): Promise<boolean> {
  for (let turn = 0; turn < MOST_CLOSING_TURNS; turn++) {
    await nextTurn();
    if (!process.getActiveResourcesInfo().includes('Immediate')) return true;
  }
  return false;
}
