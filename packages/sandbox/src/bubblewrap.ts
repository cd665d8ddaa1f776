import { execaSync } from 'execa';
import which from 'which';

let found: string | null | undefined;

/** The path of bwrap where it works. It can be installed yet unable to make namespaces, as in many containers. */
export function findBubblewrap(): string | undefined {
  if (found === undefined) {
    const path = which.sync('bwrap', { nothrow: true });
    const trial = ['--unshare-all', '--ro-bind', '/', '/', '--proc', '/proc', '--dev', '/dev', 'true'];
    found = path && !execaSync(path, trial, { reject: false }).failed ? path : null;
  }
  return found ?? undefined;
}
