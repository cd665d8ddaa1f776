import { homedir } from 'node:os';
import { dirname, join } from 'node:path';
import { distPath, noticeOnce } from '@benchpipe/io';
import { VIEWPORT } from '@benchpipe/page';
import {
  type Command,
  confine,
  DEFAULT_ACCESS,
  findSandbox,
  folderFiles,
  ProcessTree,
  pickVariables,
  programFiles,
  realPaths,
  shellLine,
  toolchainFiles,
} from '@benchpipe/processes';
import { type Browser, type BrowserContextOptions, chromium } from 'playwright-core';
import { HEAP_LIMIT_MB, withKernelLimit } from '../limits.ts';

export interface Launched {
  browser: Browser;
  tree: ProcessTree;
}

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
  // WebGL in software.
  '--use-angle=swiftshader',
  '--enable-unsafe-swiftshader',
  '--autoplay-policy=no-user-gesture-required',
  `--js-flags=--max-old-space-size=${HEAP_LIMIT_MB}`,
];

/** The browser needs these to find its libraries, fonts and scratch space. Keys stay out. */
const KEPT_VARIABLES = /^(?:PATH|HOME|TMPDIR|TEMP|TMP|LD_LIBRARY_PATH|FONTCONFIG_\w+|XDG_\w+|SystemRoot)$/;

const OWN_FONTS = ['.fonts', '.local/share/fonts', '.config/fontconfig'];

/** Chromium refuses to use its own sandbox as root, so there it runs in ours. */
export async function launch(program: string): Promise<Launched> {
  const isRoot = process.getuid?.() === 0;
  if (!isRoot || !findSandbox()) return launchAs(program, false);
  return launchAs(program, true).catch(async () => {
    // A Snap or a Flatpak makes a sandbox of its own, which cannot start inside another. No page has run yet.
    const launched = await launchAs(program, false);
    noticeOnce(`${program} cannot start inside bubblewrap, so it runs as root without: run as another user`);
    return launched;
  });
}

async function launchAs(program: string, sandboxed: boolean): Promise<Launched> {
  const tree = new ProcessTree();
  const { command, env } = sandboxed ? inSandbox(program, tree.scratch) : { command: [program] as Command, env: {} };
  try {
    const browser = await chromium.launch({
      executablePath: distPath('start-browser.sh'),
      args: FLAGS,
      env: {
        ...pickVariables(KEPT_VARIABLES),
        ...env,
        BENCH_BROWSER_COMMAND: shellLine(tree.adopt(withKernelLimit(command))),
        BENCH_BROWSER_PROFILE: join(tree.scratch, 'profile'),
      },
      // Playwright turns it off unless told otherwise.
      chromiumSandbox: process.getuid?.() !== 0,
      handleSIGINT: false,
      handleSIGTERM: false,
      handleSIGHUP: false,
    });
    return { browser, tree };
  } catch (error) {
    await tree.end();
    throw error;
  }
}

function inSandbox(program: string, scratch: string): ReturnType<typeof confine> {
  // A browser's files lie beside it. A script that starts one may name any program on PATH.
  const installed = realPaths([program]).flatMap((real) => folderFiles(dirname(real)));
  const fonts = OWN_FONTS.map((folder) => join(homedir(), folder));
  const readable = [...programFiles(program), ...installed, ...toolchainFiles(), ...fonts];
  return confine([program], '/', scratch, { readable }, DEFAULT_ACCESS);
}
