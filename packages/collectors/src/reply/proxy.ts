// The proxy variables as curl reads them, since that is what people test theirs with. HTTP_PROXY counts in capitals too.
import type { Agent } from 'node:http';
import { BlockList, isIP } from 'node:net';
import { isLoopback } from '@benchpipe/prices';

const CURLS_PORT = 1080;

/** A plain request is handed to the proxy whole, and only TLS is tunnelled: many proxies refuse a tunnel to any other port. */
export async function agentFor(url: URL): Promise<Agent | undefined> {
  const proxy = proxyFor(url, process.env);
  if (!proxy) return undefined;
  const { HttpProxyAgent, HttpsProxyAgent } = await import('./proxy-agents.ts');
  return url.protocol === 'https:' ? new HttpsProxyAgent(proxy) : new HttpProxyAgent(proxy);
}

export function proxyFor(url: URL, env: NodeJS.ProcessEnv): URL | undefined {
  const read = (name: string): string | undefined => (env[name] || env[name.toUpperCase()])?.trim();
  const named = read(`${url.protocol.slice(0, -1)}_proxy`) || read('all_proxy');
  const exceptions =
    read('no_proxy')
      ?.toLowerCase()
      .split(/[\s,]+/) ?? [];
  if (!named || isLoopback(url) || exceptions.some((exception) => covers(exception, url))) return undefined;
  const address = named.includes('://') ? named : `http://${named}`;
  // The address is not shown, since it may hold a password.
  if (!/^https?:/i.test(address) || !URL.canParse(address))
    throw new Error('the proxy must be an http or https address');
  const proxy = new URL(address);
  if (proxy.protocol === 'http:' && !/:\d+\/?$/.test(address)) proxy.port = String(CURLS_PORT);
  return proxy;
}

/** A name covers its subdomains, and an address may be a range such as 10.0.0.0/8. */
function covers(exception: string, { hostname, host }: URL): boolean {
  const bare = (name: string): string => name.replace(/^(\*?\.|\[)|[\].]$/g, '');
  const [name = '', bits] = bare(exception).split('/');
  const own = bare(hostname);
  if (exception === '*' || exception === host) return true;
  if (!isIP(own)) return name !== '' && `.${own}`.endsWith(`.${name}`);
  const [family, width] = isIP(own) === 6 ? (['ipv6', 128] as const) : (['ipv4', 32] as const);
  if (isIP(name) !== isIP(own) || !(Number(bits ?? 0) <= width)) return false;
  const range = new BlockList();
  range.addSubnet(name, Number(bits ?? width), family);
  return range.check(own, family);
}
