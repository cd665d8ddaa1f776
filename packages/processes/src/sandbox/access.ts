import { existsSync } from 'node:fs';
import { homedir } from 'node:os';
import { resolve } from 'node:path';
import { InputError } from '@benchpipe/io';

/** What the user has allowed model-written code, beyond the default. */
export interface Access {
  sandbox: boolean;
  /** Absolute paths that it may read and change. */
  share: string[];
  /** Variables that it is given. */
  passEnv: string[];
}

export const DEFAULT_ACCESS: Access = { sandbox: true, share: [], passEnv: [] };

/** From `--no-sandbox`, `--share` and `--pass-env`. */
export function accessOf({ sandbox = true, share = [], passEnv = [] }: Partial<Access>): Access {
  const paths = share.map((typed) => {
    // A shell leaves the tilde of --share=~/x as it is. An empty value is a variable that was never set.
    const path = resolve(typed.replace(/^~(?=\/|$)/, homedir()));
    if (typed === '' || !existsSync(path)) throw new InputError(`--share "${typed}": no such file or folder`);
    return path;
  });
  // What came is not shown, because the usual mistake is NAME=KEY.
  if (passEnv.some((name) => !/^[A-Za-z_]\w*$/.test(name))) {
    throw new InputError('--pass-env must be the name of one environment variable, without its value');
  }
  return { sandbox, share: paths, passEnv };
}
