import { type Browser, type BrowserContextOptions, chromium } from 'playwright-core';
import { VIEWPORT } from '../viewport.ts';
import { HEAP_LIMIT_MB } from '../watchdog.ts';

export const CONTEXT_OPTIONS: BrowserContextOptions = {
  viewport: VIEWPORT,
  locale: 'en-US',
  timezoneId: 'UTC',
  acceptDownloads: false,
};

const FLAGS = [
  // Every name and address fails to resolve, for whatever gets past request interception.
  '--host-resolver-rules=MAP * ~NOTFOUND',
  '--no-proxy-server',
  '--force-webrtc-ip-handling-policy=disable_non_proxied_udp',
  '--disable-quic',
  '--disable-gpu',
  '--autoplay-policy=no-user-gesture-required',
  `--js-flags=--max-old-space-size=${HEAP_LIMIT_MB}`,
];

/** The browser needs these to find its libraries, fonts and scratch space. Keys stay out. */
const KEPT_VARIABLES = /^(?:PATH|HOME|TMPDIR|TEMP|TMP|LD_LIBRARY_PATH|FONTCONFIG_\w+|XDG_\w+|SystemRoot)$/;

export function launch(executablePath: string): Promise<Browser> {
  return chromium.launch({
    executablePath,
    args: FLAGS,
    env: Object.fromEntries(Object.entries(process.env).filter(([name]) => KEPT_VARIABLES.test(name))),
    // Chromium refuses to use its sandbox as root, and Playwright turns it off unless told otherwise.
    chromiumSandbox: process.getuid?.() !== 0,
    handleSIGINT: false,
    handleSIGTERM: false,
    handleSIGHUP: false,
  });
}
