import { lstatSync, readdirSync } from 'node:fs';
import { join } from 'node:path';

const ANYWHERE = ['/usr', '/usr/bin', '/usr/lib', '/usr/share', '/bin', '/sbin', '/nix/store'];
const LINUX = [
  ...['/lib', '/lib32', '/lib64', '/gnu/store', '/snap', '/run/current-system'],
  ...['/etc/alternatives', '/etc/ld.so.cache'],
];
const MACOS = [
  ...['/System/Library', '/System/Cryptexes', '/System/Volumes/Preboot', '/Applications/Xcode.app'],
  ...['Apple', 'Developer', 'Frameworks', 'Java', 'Preferences'].map((name) => `/Library/${name}`),
  ...['/var/db/dyld', '/var/db/timezone', '/var/db/xcode_select_link', '/var/select'],
];

/** The system's programs and libraries. No socket is among them, so no service can be asked to act. */
export const PROGRAMS: string[] = [...ANYWHERE, ...(process.platform === 'darwin' ? MACOS : LINUX)];

/** Those and its settings. resolv.conf is often a link into /run. Chromium reads every font at each start without its cache. */
export const SYSTEM: string[] = [
  ...PROGRAMS,
  '/etc',
  '/etc/resolv.conf',
  '/sys',
  '/var/cache/fontconfig',
  '/var/lib/ghc',
];

/** Anyone may read these, and people keep keys in them all the same. */
const SETTINGS_WITH_KEYS = /^(environment(\.d)?|crontab|cron\.d|profile\.d|systemd|npmrc|pip\.conf)$/;
const OTHERS_MAY_READ = 0o004;

let secrets: string[] | undefined;

/** What to hide in /etc. Root owns the passwords and host keys there, so dropping its privileges does not. */
export function systemSecrets(): string[] {
  secrets ??= process.platform === 'linux' ? secretsIn('/etc') : [];
  return secrets;
}

function secretsIn(folder: string): string[] {
  return readdirSync(folder, { withFileTypes: true }).flatMap((entry) => {
    const path = join(folder, entry.name);
    if (entry.isSymbolicLink()) return [];
    if (folder === '/etc' && SETTINGS_WITH_KEYS.test(entry.name)) return [path];
    const stats = process.getuid?.() === 0 ? lstatSync(path, { throwIfNoEntry: false }) : undefined;
    if (!stats) return [];
    if ((stats.mode & OTHERS_MAY_READ) === 0) return [path];
    return entry.isDirectory() ? secretsIn(path) : [];
  });
}
