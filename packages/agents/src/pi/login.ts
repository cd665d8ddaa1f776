// The agent gets a copy of its provider's entry in auth.json. A token that either side renews is passed to the other,
// because renewing one ends the old one.
import { realpathSync } from 'node:fs';
import { join } from 'node:path';
import { noticeOnce, reasonOf } from '@benchpipe/io';
import lockfile from 'proper-lockfile';
import { piConfigDir, readPiFile } from './config.ts';
import { readExchanged, replaceJson } from './exchange.ts';
import { renewLogin } from './survey.ts';

export type Logins = Record<string, Record<string, unknown> | undefined>;

const FILE = 'auth.json';
const POLL_MS = 200;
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
      if (renewed === users) replaceJson(join(dir, FILE), withTokens(readCopy(dir), provider, renewed));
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
    if (logins[provider]?.type === 'oauth') replaceJson(path, withTokens(logins, provider, tokens));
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

function readCopy(dir: string): Logins {
  return readExchanged<Logins>(join(dir, FILE));
}
