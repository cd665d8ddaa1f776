// What several drivers do to settle their terms.
import { isLoopback, type Price, priceList, type Server } from '@benchpipe/prices';
import which from 'which';
import { Refusal } from './driver.ts';

export function refuseMissing(program: string, npmPackage: string): void {
  if (which.sync(program, { nothrow: true })) return;
  throw new Refusal(`${program} is not on PATH: install it with "npm install -g ${npmPackage}"`);
}

/** An agent that is given a level which it lacks only warns, and then thinks at another. */
export function refuseEffort(whose: string, effort: string | undefined, levels: readonly string[]): void {
  if (effort === undefined || levels.includes(effort)) return;
  const offered = levels.length > 0 ? `must be one of ${levels.join(', ')}` : 'cannot be set';
  throw new Refusal(`the effort of ${whose} ${offered}, got "${effort}"`);
}

/** A maker's own API knows `anthropic/claude-x` as `claude-x`. A gateway may need the whole name. */
export function nameAt(gateway: string | undefined, maker: string, model: string): string {
  return !gateway && model.startsWith(`${maker}/`) ? model.slice(maker.length + 1) : model;
}

/** The server at `baseUrl`, with the `known` price or else the one in the bundled list. */
export async function serverAt(baseUrl: string, model: string, known?: Price): Promise<Server> {
  return { isLocal: isLocalUrl(baseUrl), price: known ?? (await priceList(baseUrl, model, new Date()))(0) };
}

export function isLocalUrl(url: string): boolean {
  return URL.canParse(url) && isLoopback(new URL(url));
}
