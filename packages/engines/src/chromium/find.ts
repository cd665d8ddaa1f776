import { InputError } from '@benchpipe/io';
import which from 'which';

/** The headless shell comes first because it starts in a fraction of the time. */
const CANDIDATES = [
  'chromium-headless-shell',
  'chrome-headless-shell',
  'chromium',
  'chromium-browser',
  'google-chrome',
  'google-chrome-stable',
  'chrome',
  '/opt/google/chrome/chrome',
  '/Applications/Google Chrome.app/Contents/MacOS/Google Chrome',
  '/Applications/Chromium.app/Contents/MacOS/Chromium',
  'C:\\Program Files\\Google\\Chrome\\Application\\chrome.exe',
];

export function findBrowser(): string | undefined {
  const named = process.env.BENCH_BROWSER;
  const found =
    (named ? [named] : CANDIDATES).map((name) => which.sync(name, { nothrow: true })).find(Boolean) ?? undefined;
  if (named && !found) throw new InputError(`BENCH_BROWSER is "${named}", which is not a program that can be run`);
  return found;
}
