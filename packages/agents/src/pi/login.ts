// The agent gets a copy of its provider's entry in auth.json. A token that either side renews is passed to the other,
// because renewing one ends the old one.
import {
  closeSync,
  constants,
  fstatSync,
  openSync,
  readFileSync,
  realpathSync,
  renameSync,
  rmSync,
  writeFileSync,
} from 'node:fs';
import { join } from 'node:path';
import { noticeOnce, reasonOf } from '@benchpipe/io';
import lockfile from 'proper-lockfile';
import { piConfigDir, readPiFile } from './config.ts';
import { renewLogin } from './survey.ts';

export type Logins = Record<string, Record<string, unknown> | undefined>;

const FILE = 'auth.json';
const POLL_MS = 200;
const LARGEST_BYTES = 2 ** 20;
/** Only these come back. Anything else that an agent wrote, such as a key that is a command, pi would act on outside the sandbox. */
const RENEWED = { access: 'string', refresh: 'string', expires: 'number' };

/** The user's logins, with that of `provider` renewed if it had expired. */
export async function currentLogins(provider: string): Promise<Logins> {
  const { type, expires } = usersLogins()[provider] ?? {};
  if (type === 'oauth' && Number(expires) <= Date.now()) await renewLogin(provider, Number(expires));
  return usersLogins();
}

/** Keeps the tokens in `dir` and the user's alike. The function returned does so a last time. `onToken` hears of each new one. */
export function shareRenewals(dir: string, given: Logins, onToken: (token: string) => void): () => Promise<void> {
  const agreed = new Map(
    Object.entries(given).flatMap(([name, login]) => (login?.type === 'oauth' ? [[name, tokensOf(login)]] : [])),
  );
  if (agreed.size === 0) return async () => {};
  const compare = async (): Promise<void> => {
    for (const [provider, before] of agreed) {
      const [agents, users] = [readCopy(dir), usersLogins()].map((logins) => tokensOf(logins[provider]));
      const renewed = [users, agents].find((tokens) => tokens && tokens !== before);
      if (!renewed) continue;
      const { access, refresh } = JSON.parse(renewed);
      [access, refresh].forEach(onToken);
      if (renewed === users) replace(join(dir, FILE), withTokens(readCopy(dir), provider, renewed));
      else await storeTokens(provider, renewed);
      agreed.set(provider, renewed);
    }
  };
  let queue = Promise.resolve();
  const enqueue = (): Promise<void> => {
    queue = queue.then(compare).catch((error) => noticeOnce(`cannot keep pi's renewed login: ${reasonOf(error)}`));
    return queue;
  };
  const timer = setInterval(enqueue, POLL_MS);
  return () => {
    clearInterval(timer);
    return enqueue();
  };
}

function usersLogins(): Logins {
  return (readPiFile(FILE) as Logins | undefined) ?? {};
}

/** Under pi's own lock. A user who has logged out meanwhile stays so. */
async function storeTokens(provider: string, tokens: string): Promise<void> {
  const path = realpathSync(join(piConfigDir(), FILE));
  const release = await lockfile.lock(path, { retries: { retries: 20, maxTimeout: 1000 }, onCompromised: () => {} });
  try {
    const logins = usersLogins();
    if (logins[provider]?.type === 'oauth') replace(path, withTokens(logins, provider, tokens));
  } finally {
    await release().catch(() => {});
  }
}

/** As JSON, so that two can be compared. Nothing, unless they are whole. */
function tokensOf(login: Logins[string]): string | undefined {
  const isWhole = Object.entries(RENEWED).every(([field, type]) => typeof login?.[field] === type);
  return isWhole && login?.access ? JSON.stringify(login, Object.keys(RENEWED)) : undefined;
}

function withTokens(logins: Logins, provider: string, tokens: string): Logins {
  return { ...logins, [provider]: { ...logins[provider], ...JSON.parse(tokens) } };
}

/** The agent may have put anything in the file's place, such as a link or a pipe. */
function readCopy(dir: string): Logins {
  let file: number | undefined;
  try {
    file = openSync(join(dir, FILE), constants.O_RDONLY | constants.O_NOFOLLOW | constants.O_NONBLOCK);
    const stats = fstatSync(file);
    return (stats.isFile() && stats.size < LARGEST_BYTES && JSON.parse(readFileSync(file, 'utf8'))) || {};
  } catch {
    return {};
  } finally {
    if (file !== undefined) closeSync(file);
  }
}

function replace(path: string, logins: Logins): void {
  const draft = `${path}.${process.pid}.tmp`;
  rmSync(draft, { force: true });
  writeFileSync(draft, JSON.stringify(logins, null, 2), { mode: 0o600, flag: 'wx' });
  renameSync(draft, path);
}
