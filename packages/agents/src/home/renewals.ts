// The agent gets a copy of its login. A token that either side renews is passed to the other, because renewing one ends
// the old one.
import { realpathSync } from 'node:fs';
import { noticeOnce, reasonOf } from '@benchpipe/io';
import lockfile from 'proper-lockfile';
import { readExchanged, replaceJson } from './exchange.ts';
import { type Json, readJson } from './files.ts';

export interface Login {
  /** The user's file of JSON, and the agent's. */
  users: string;
  copy: string;
  /** The field that holds the tokens. */
  entry: string;
  /**
   * The fields in it that a renewal changes. Only these come back: anything else that an agent wrote, such as a key that
   * is a command, would be acted on outside the sandbox.
   */
  renewed: string[];
  /** A field beside the entry that holds the date of the renewal. */
  dated?: string;
}

const POLL_MS = 200;

/** The logins of an auth.json that has an entry for each provider, as pi's and opencode's have. */
export function providerLogins(users: string, copy: string): Login[] {
  return Object.entries(readJson(copy)).flatMap(([entry, login]) =>
    login?.type === 'oauth' ? [{ users, copy, entry, renewed: ['access', 'refresh', 'expires'] }] : [],
  );
}

/** The tokens that the agent has now. */
export function currentTokens(logins: Login[]): string[] {
  return logins.flatMap(({ copy, entry, renewed }) => {
    const tokens = readExchanged<Json>(copy)[entry];
    return renewed.map((field) => tokens?.[field]).filter((token) => typeof token === 'string');
  });
}

/** Keeps the tokens in each pair of files alike. The function returned does so a last time. `onTokens` hears of new ones. */
export function shareRenewals(logins: Login[], onTokens: (tokens: string[]) => void): () => Promise<void> {
  const comparisons = logins.map((login) => comparison(login, onTokens));
  if (comparisons.length === 0) return async () => {};
  let queue = Promise.resolve();
  const enqueue = (): Promise<void> => {
    for (const compare of comparisons)
      queue = queue.then(compare).catch((error) => noticeOnce(`cannot keep a renewed login: ${reasonOf(error)}`));
    return queue;
  };
  const timer = setInterval(enqueue, POLL_MS);
  return () => {
    clearInterval(timer);
    return enqueue();
  };
}

function comparison(login: Login, onTokens: (tokens: string[]) => void): () => Promise<void> {
  const { users, copy, entry, renewed, dated } = login;
  const given = readJson(copy)[entry];
  /** As JSON, so that two can be compared. Nothing, unless they are whole. */
  const tokensIn = (file: Json): string | undefined => {
    const isWhole = renewed.every((field) => typeof file[entry]?.[field] === typeof given?.[field]);
    return isWhole && file[entry]?.[renewed[0] ?? ''] ? JSON.stringify(file[entry], renewed) : undefined;
  };
  const withTokens = (file: Json, tokens: string): Json => ({
    ...file,
    [entry]: { ...file[entry], ...JSON.parse(tokens) },
    ...(dated && { [dated]: new Date().toISOString() }),
  });
  /** Under the lock that pi takes. A user who has logged out meanwhile stays so. */
  const store = async (tokens: string): Promise<void> => {
    const path = realpathSync(users);
    const release = await lockfile.lock(path, { retries: { retries: 20, maxTimeout: 1000 }, onCompromised: () => {} });
    try {
      const file = readJson(users);
      if (tokensIn(file)) replaceJson(path, withTokens(file, tokens));
    } finally {
      await release().catch(() => {});
    }
  };

  let agreed = tokensIn({ [entry]: given });
  return async () => {
    const theirs = tokensIn(readJson(users));
    const newest = [theirs, tokensIn(readExchanged(copy))].find((tokens) => tokens && tokens !== agreed);
    if (!newest) return;
    onTokens(Object.values(JSON.parse(newest)).map(String));
    if (newest === theirs) replaceJson(copy, withTokens(readExchanged(copy), newest));
    else await store(newest);
    agreed = newest;
  };
}
