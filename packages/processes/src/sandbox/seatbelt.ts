import type { Command } from '../command.ts';
import type { Layout } from './view.ts';

const BASE = [
  '(version 1)',
  '(deny default)',
  '(allow process-fork process-exec sysctl-read file-read-metadata pseudo-tty ipc-posix-sem ipc-posix-shm)',
  '(allow signal process-info* (target same-sandbox))',
  '(allow file-read* (literal "/"))',
  '(allow file-read* file-write-data file-ioctl (regex #"^/dev/(null|zero|u?random|ptmx|tty|fd/[0-9]+|dtracehelper)$"))',
  '(allow file-ioctl (regex #"^/dev/ttys[0-9]+$"))',
  '(allow mach-lookup (global-name "com.apple.system.opendirectoryd.libinfo" "com.apple.system.notification_center"))',
];
const NETWORK = [
  '(allow system-socket)',
  '(allow network-outbound (remote ip) (literal "/private/var/run/mDNSResponder"))',
  '(allow network-bind network-inbound (local ip))',
  '(allow mach-lookup (global-name "com.apple.trustd.agent" "com.apple.SystemConfiguration.configd"))',
];
const RULES = {
  read: ['allow file-read*', 'deny file-write*'],
  write: ['allow file*'],
  none: ['deny file-read-data file-write*'],
};

/** The start of a command line for macOS. The last rule that matches decides. Paths go as parameters, unquoted. */
export function seatbelt(program: string, { layers }: Layout, network: boolean): Command {
  const files = layers.flatMap(([, right], at) => RULES[right].map((rule) => `(${rule} (subpath (param "P${at}")))`));
  const profile = [...BASE, ...(network ? NETWORK : []), ...files].join('\n');
  return [program, '-p', profile, ...layers.flatMap(([path], at) => ['-D', `P${at}=${path}`])];
}
